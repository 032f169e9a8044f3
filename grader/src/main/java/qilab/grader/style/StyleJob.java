package qilab.grader.style;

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
                checkstyle.findings(file).ifPresentOrElse(findings::addAll, () -> unread.add(file.path()));
            }
            List<StyleFinding> inSkeleton = new ArrayList<>();
            if (!findings.isEmpty()) {
                supplied.skeleton().forEach(file -> checkstyle.findings(file).ifPresent(inSkeleton::addAll));
            }
            return new Answer(Habits.of(supplied.blame(findings, inSkeleton), settings), unread, null);
        } catch (UsageException mistake) {
            return new Answer(List.of(), List.of(), mistake.text());
        }
    }
}
