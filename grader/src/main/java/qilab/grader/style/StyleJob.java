package qilab.grader.style;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import qilab.grader.compile.HelperJob;
import qilab.grader.course.StyleSettings;
import qilab.grader.feedback.Evidence;
import qilab.grader.feedback.Source;
import qilab.grader.feedback.Text;
import qilab.grader.feedback.UsageException;

/**
 * Finds a student's habits, in a compiler's JVM.
 *
 * @param scratch an empty folder, which the sender deletes
 */
public record StyleJob(StyleSettings settings, SuppliedCode supplied, List<Source> files, String scratch)
        implements HelperJob<StyleJob.Answer> {
    private static final String IN_HAND = "file in hand";

    /**
     * @param unread the files that Checkstyle could not make sense of
     * @param mistake what is wrong with the rules, which then found nothing
     */
    public record Answer(
            List<Evidence.Habit> habits,
            List<String> unread,
            @Nullable Text mistake) {}

    @Override
    public Class<Answer> answerType() {
        return Answer.class;
    }

    @Override
    public Answer run() {
        try {
            Path folder = Path.of(scratch);
            CheckstyleRun checkstyle = new CheckstyleRun(RuleSetReader.read(settings, folder), folder);
            List<StyleFinding> findings = new ArrayList<>();
            List<String> unread = new ArrayList<>();
            for (Source file : files) {
                Files.writeString(folder.resolve(IN_HAND), file.path());
                checkstyle.findings(file).ifPresentOrElse(findings::addAll, () -> unread.add(file.path()));
            }
            Files.deleteIfExists(folder.resolve(IN_HAND));
            List<StyleFinding> inSkeleton = new ArrayList<>();
            if (!findings.isEmpty()) {
                supplied.skeleton().forEach(file -> checkstyle.findings(file).ifPresent(inSkeleton::addAll));
            }
            return new Answer(Habits.of(supplied.blame(findings, inSkeleton), settings), unread, null);
        } catch (UsageException mistake) {
            return new Answer(List.of(), List.of(), mistake.text());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** After a run that passed a limit, the files but the one at which it stopped; none if it stopped elsewhere. */
    List<Source> filesLeftToTry() {
        Path note = Path.of(scratch, IN_HAND);
        try {
            if (!Files.exists(note)) {
                return List.of();
            }
            String path = Files.readString(note);
            return files.stream().filter(file -> !file.path().equals(path)).toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
