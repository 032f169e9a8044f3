package qilab.grader.report;

import java.util.List;
import org.jspecify.annotations.Nullable;
import qilab.grader.check.Hidden;
import qilab.grader.feedback.Evidence;
import qilab.grader.feedback.Text;

/**
 * The verdict of one check.
 *
 * @param message what happened; a passed check may have something to say too
 * @param hint what to think about. It depends on the kind of mistake alone, so equal hints mean equal mistakes
 * @param file the path of the source that {@code line} is in
 * @param hidden what {@link Report#forStudent} takes out
 * @param showsNoCall whether it failed before its first call of the student's code, or is a test that does not compile
 */
public record CheckResult(
        String id,
        Text title,
        Status status,
        int score,
        int maxScore,
        @Nullable Text message,
        @Nullable Text hint,
        @Nullable String file,
        @Nullable Integer line,
        List<Evidence> evidence,
        Hidden hidden,
        boolean showsNoCall) {

    /** The id of qilab's own check of style. */
    public static final String STYLE = "style";

    /** A check that hides nothing. */
    public CheckResult(
            String id,
            Text title,
            Status status,
            int score,
            int maxScore,
            @Nullable Text message,
            @Nullable Text hint,
            @Nullable String file,
            @Nullable Integer line,
            List<Evidence> evidence) {
        this(id, title, status, score, maxScore, message, hint, file, line, evidence, Hidden.NOTHING, false);
    }

    public CheckResult withHint(Text idea) {
        return new CheckResult(
                id, title, status, score, maxScore, message, idea, file, line, evidence, hidden, showsNoCall);
    }

    public CheckResult showingNoCall() {
        return new CheckResult(id, title, status, score, maxScore, message, hint, file, line, evidence, hidden, true);
    }

    public boolean passed() {
        return status == Status.PASSED;
    }

    /** Advice on style is no mark: it is shown without a verdict or points, and counts in no figure. */
    public boolean onlyAdvises() {
        return maxScore == 0 && id.equals(STYLE);
    }

    /** A failed check may still have part of its points; a skipped one has none. */
    public enum Status {
        PASSED("passed"),
        FAILED("failed"),
        SKIPPED("skipped");

        private final String id;

        Status(String id) {
            this.id = id;
        }

        /** The spelling in JSON and CSV. */
        public String id() {
            return id;
        }
    }
}
