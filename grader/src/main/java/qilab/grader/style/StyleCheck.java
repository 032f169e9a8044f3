package qilab.grader.style;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import qilab.grader.cache.Cache;
import qilab.grader.cache.ScratchFolder;
import qilab.grader.check.Hidden;
import qilab.grader.compile.Compiler;
import qilab.grader.compile.Program;
import qilab.grader.course.Exercise;
import qilab.grader.course.StyleSettings;
import qilab.grader.feedback.Evidence;
import qilab.grader.feedback.Source;
import qilab.grader.feedback.Text;
import qilab.grader.feedback.UsageException;
import qilab.grader.judge.ExtraCheck;
import qilab.grader.proxy.GuardedProgram;
import qilab.grader.report.CheckResult;

/** The check {@code style}. With advice only, it is worth nothing and always passes. */
public final class StyleCheck implements ExtraCheck {
    public static final String ID = CheckResult.STYLE;

    /** The hint of a result whose points were given although a file went unread. */
    private static final Text UNREAD =
            Text.tr("Unusual syntax or a very large file can cause this. Staff can see that it went unchecked.");

    private static final int MOST_RUNS = 2;

    private static final int MOST_HABITS = 12;

    /** An answer that is not right yet needs this fraction of the reference's own code to earn points. */
    private static final int LEAST_SHARE = 4;

    private final Exercise exercise;
    private final StyleSettings settings;
    private final SuppliedCode supplied;
    private final Supplier<GuardedProgram> reference;
    private final Compiler compiler;
    private final Cache cache;

    public StyleCheck(
            Exercise exercise,
            StyleSettings settings,
            Supplier<GuardedProgram> reference,
            Compiler compiler,
            Cache cache) {
        this.exercise = exercise;
        this.settings = settings;
        this.supplied = SuppliedCode.of(exercise);
        this.reference = reference;
        this.compiler = compiler;
        this.cache = cache;
    }

    @Override
    public CheckResult skipped() {
        return result(CheckResult.Status.SKIPPED, 0, null, List.of());
    }

    /** @throws UsageException if points are given by rules that have a mistake */
    @Override
    public CheckResult judge(GuardedProgram answer, List<Source> handedIn, List<CheckResult> earlier) {
        List<Source> files = ownFiles(answer);
        if (settings.givesPoints() && !isAttempt(files, earlier)) {
            Text reason = Text.tr("Style is marked once you have written more of the answer.");
            return result(CheckResult.Status.SKIPPED, 0, reason, List.of());
        }
        StyleJob.Answer found = inspect(files);
        if (found.mistake() != null && settings.givesPoints()) {
            throw new UsageException(found.mistake());
        }
        int lost = found.habits().stream().mapToInt(Evidence.Habit::cost).sum();
        CheckResult result = result(
                lost == 0 ? CheckResult.Status.PASSED : CheckResult.Status.FAILED,
                settings.points() - lost,
                summary(found, lost),
                List.copyOf(found.habits()
                        .subList(0, Math.min(MOST_HABITS, found.habits().size()))));
        return settings.givesPoints() && !found.unread().isEmpty() ? result.withHint(UNREAD) : result;
    }

    /** Whether this is a result of this check that kept points which an unread file might have lost. */
    public static boolean leftUnread(CheckResult check) {
        return check.hint() != null && check.hint().en().equals(UNREAD.en());
    }

    /** A mistake in the rules, or a reference that would lose points by them. */
    @Override
    public List<Text> complaints() {
        String folder = "solutions/" + exercise.id() + "/reference/";
        StyleJob.Answer found = inspect(ownFiles(reference.get()));
        if (found.mistake() != null) {
            return List.of(found.mistake());
        }
        List<Text> complaints = new ArrayList<>();
        for (String file : found.unread()) {
            complaints.add(Text.tr(
                    "{0}: Checkstyle cannot read it, so answers like it would go unchecked. Simplify the file or the rules.",
                    folder + file));
        }
        for (Evidence.Habit habit : found.habits()) {
            Evidence.Breach first = habit.breaches().get(0);
            if (habit.cost() > 0) {
                complaints.add(Text.tr(
                                "{0}, line {1}: the reference loses points for style.",
                                folder + first.file(), first.line())
                        .then(habit.message())
                        .then(Objects.requireNonNullElse(first.detail(), Text.EMPTY)));
            }
        }
        return complaints;
    }

    /** Neither given code, nor files that the answer does not need, such as tests. */
    private static List<Source> ownFiles(GuardedProgram answer) {
        return answer.program().units().values().stream()
                .filter(unit -> !unit.given())
                .map(Program.Unit::source)
                .toList();
    }

    /** A hidden result is not consulted, since this check would give it away. */
    private boolean isAttempt(List<Source> files, List<CheckResult> earlier) {
        List<CheckResult> shown = earlier.stream()
                .filter(check -> check.hidden() != Hidden.RESULT)
                .toList();
        int own = supplied.ownCode(files);
        return (own > 0 && own * LEAST_SHARE >= supplied.ownCode(ownFiles(reference.get())))
                || (!shown.isEmpty() && shown.stream().allMatch(CheckResult::passed) && !supplied.isAllOf(files));
    }

    /** A file that takes Checkstyle past a limit is left out of a second run. */
    private StyleJob.Answer inspect(List<Source> files) {
        List<Source> tried = files;
        Optional<StyleJob.Answer> answer = Optional.empty();
        for (int run = 0; run < MOST_RUNS && answer.isEmpty() && !tried.isEmpty(); run++) {
            try (ScratchFolder scratch = cache.scratch()) {
                StyleJob job = new StyleJob(
                        settings,
                        supplied,
                        tried,
                        scratch.path().toAbsolutePath().toString());
                answer = compiler.run(exercise, job);
                tried = answer.isPresent() ? tried : job.filesLeftToTry();
            }
        }
        List<Source> read = answer.isPresent() ? tried : List.of();
        StyleJob.Answer found = answer.orElse(new StyleJob.Answer(List.of(), List.of(), null));
        List<String> unread = files.stream()
                .filter(file -> !read.contains(file) || found.unread().contains(file.path()))
                .map(Source::path)
                .toList();
        return new StyleJob.Answer(found.habits(), unread, found.mistake());
    }

    private @Nullable Text summary(StyleJob.Answer found, int lost) {
        Text summary = Text.EMPTY;
        if (found.mistake() != null) {
            summary = Text.tr("There is no advice, because the course's rules have a mistake.");
        } else if (lost > 0) {
            summary = Text.tr("Each habit below costs points only once, however many lines show it.");
        } else if (!found.habits().isEmpty()) {
            summary = Text.tr("This advice does not change your score.");
        }
        if (found.habits().size() > MOST_HABITS) {
            summary = summary.then(Text.tr(
                    "Only the first {0} of {1} habits are shown.",
                    MOST_HABITS, found.habits().size()));
        }
        if (!found.unread().isEmpty()) {
            summary = summary.then(Text.tr(
                    "The style checker could not read {0}. That costs no points.",
                    Text.list(found.unread().stream().map(Text::plain).toList())));
        }
        return summary.equals(Text.EMPTY) ? null : summary;
    }

    private CheckResult result(CheckResult.Status status, int score, @Nullable Text message, List<Evidence> habits) {
        Text title = settings.givesPoints() ? Text.tr("Code style") : Text.tr("Advice on style");
        return new CheckResult(ID, title, status, score, settings.points(), message, null, null, null, habits);
    }
}
