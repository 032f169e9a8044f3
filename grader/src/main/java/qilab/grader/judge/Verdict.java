package qilab.grader.judge;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.opentest4j.AssertionFailedError;
import org.opentest4j.MultipleFailuresError;
import org.opentest4j.TestAbortedException;
import qilab.grader.check.Check;
import qilab.grader.check.Failure;
import qilab.grader.check.Remarks;
import qilab.grader.check.Thrown;
import qilab.grader.feedback.Evidence;
import qilab.grader.feedback.Evidence.Place;
import qilab.grader.feedback.Text;
import qilab.grader.feedback.Visible;
import qilab.grader.proxy.Misuse;
import qilab.grader.proxy.Session;
import qilab.grader.proxy.Values;
import qilab.grader.report.CheckResult;

/** Gathers what one check says while it runs, and scores it. */
final class Verdict implements Remarks {
    private static final int LONGEST_MESSAGE = 400;

    private final Declared check;
    private final Session session;
    private final List<Evidence> shown = new ArrayList<>();
    private Text said = Text.EMPTY;
    private @Nullable Text hint;
    private @Nullable Failure failure;

    Verdict(Declared check, Session session) {
        this.check = check;
        this.session = session;
    }

    Declared check() {
        return check;
    }

    @Override
    public void say(Text sentence) {
        said = said.then(sentence);
    }

    @Override
    public void hint(Text idea) {
        hint = idea;
    }

    @Override
    public void show(Evidence picture) {
        shown.add(picture);
    }

    boolean hasFailed() {
        return failure != null;
    }

    /** Fails the check with what it threw. False if that cannot be the student's doing. */
    boolean fail(Throwable thrown) {
        if (thrown instanceof MultipleFailuresError all && all.hasFailures()) {
            return fail(all.getFailures().get(0));
        }
        if (thrown instanceof AssertionFailedError && thrown.getCause() != null) {
            // JUnit's assertThrows and assertDoesNotThrow wrap what went through them.
            Throwable cause = thrown.getCause();
            boolean unseen = cause instanceof Thrown && isFromAssertThrows(thrown);
            return !unseen && fail(cause);
        }
        Text call = Text.plain(Objects.requireNonNullElse(session.lastCall(), ""));
        if (thrown instanceof Failure explained) {
            failure = explained;
        } else if (thrown instanceof AssertionError assertion) {
            Text context = call.en().isEmpty() ? Text.EMPTY : Text.of("After {0}:", "呼叫 {0} 之後：", call);
            failure = new Failure(context.then(words(assertion)));
        } else if (thrown instanceof RuntimeException
                && isAboutAResult(thrown)
                && !call.en().isEmpty()) {
            failure = new Failure(
                            "The check could not use what {0} gave back ({1}).",
                            "檢查無法使用 {0} 給出的結果（{1}）。", call, thrown.getClass().getSimpleName())
                    .hint(
                            "Compare your result with the task's example. Is something null, missing or in another form?",
                            "把你的結果和題目的範例比一比：有沒有哪裡是 null、少了東西，或格式不同？");
        } else {
            return false;
        }
        return true;
    }

    CheckResult result() {
        Check declared = check.check();
        Failure stop = session.stop();
        Failure cause = stop != null ? stop : failure;
        if (cause == null) {
            Text message = said.equals(Text.EMPTY) ? null : said;
            return new CheckResult(
                    declared.id(),
                    check.title(),
                    CheckResult.Status.PASSED,
                    declared.points(),
                    declared.points(),
                    message,
                    hint,
                    null,
                    null,
                    List.copyOf(shown),
                    declared.hidden());
        }
        if (cause.points() < 0 || cause.points() >= declared.points()) {
            throw check.mistake(Text.of(
                    "a failure earns {0} points; give it less than the check's {1}",
                    "未通過時給了 {0} 分，必須少於這項檢查的 {1} 分", cause.points(), declared.points()));
        }
        Place place = cause.place() != null ? cause.place() : session.lastPlace();
        return new CheckResult(
                declared.id(),
                check.title(),
                CheckResult.Status.FAILED,
                cause.points(),
                declared.points(),
                cause.text(),
                cause.hint(),
                place == null ? null : place.file(),
                place == null ? null : place.line(),
                cause.evidence(),
                declared.hidden());
    }

    /** Whether JUnit's {@code assertThrows} threw it, which can never see the class of a student's exception. */
    static boolean isFromAssertThrows(Throwable thrown) {
        return thrown instanceof AssertionFailedError
                && String.valueOf(thrown.getMessage()).contains("Unexpected exception type thrown");
    }

    /** A null, a short array or a malformed string trips a check up. JUnit's and our own complaints are the author's. */
    private static boolean isAboutAResult(Throwable thrown) {
        return !(thrown instanceof TestAbortedException)
                && !(thrown instanceof Misuse)
                && !thrown.getClass().getName().startsWith("org.junit.");
    }

    private static Text words(AssertionError assertion) {
        String message = Objects.requireNonNullElse(assertion.getMessage(), "").strip();
        if (assertion instanceof AssertionFailedError failed
                && failed.isExpectedDefined()
                && failed.isActualDefined()) {
            int end = message.indexOf(" ==> ");
            return Text.of(
                    "{0}expected {1}, but got {2}.",
                    "{0}應該是 {1}，實際上是 {2}。",
                    end < 0 ? "" : Visible.shortened(message.substring(0, end), LONGEST_MESSAGE) + ": ",
                    Values.describe(failed.getExpected().getEphemeralValue()),
                    Values.describe(failed.getActual().getEphemeralValue()));
        }
        return message.isEmpty()
                ? Text.of("the result is not what the task asks for.", "結果和題目要求的不同。")
                : Text.plain(Visible.shortened(message, LONGEST_MESSAGE));
    }
}
