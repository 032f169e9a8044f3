package qilab.grader.proxy;

import java.time.Duration;
import java.util.List;
import java.util.Set;
import qilab.grader.check.Failure;
import qilab.grader.check.Thrown;
import qilab.grader.course.Limits;
import qilab.grader.feedback.Evidence;
import qilab.grader.feedback.Evidence.Place;
import qilab.grader.feedback.Text;
import qilab.grader.feedback.Visible;
import qilab.grader.guard.Violation;
import qilab.grader.sandbox.Answer;
import qilab.grader.sandbox.Fault;
import qilab.grader.wire.Halt;

/** Tells a student why a call did not return: which exception or limit, and where. */
final class Endings {
    /** With no frame of the student's, these mean that the classes which we sent were unusable. */
    private static final Set<String> OUR_OWN =
            Set.of("java.lang.VerifyError", "java.lang.ClassFormatError", "java.lang.NoSuchMethodException");

    private static final int FRAMES_SHOWN = 8;

    private final Subject subject;
    private final Classes classes;
    private final Limits limits;

    Endings(Subject subject, Classes classes, Limits limits) {
        this.classes = classes;
        this.subject = subject;
        this.limits = limits;
    }

    Failure halted(Call call, Halt halt) {
        List<Place> places = subject.places(halt.frames());
        String name = call.name();
        Text where = where(places);
        Failure failure =
                switch (halt.ending()) {
                    case THREW -> thrown(call, halt, places);
                    case FORBIDDEN -> forbidden(halt, where);
                    case UNSENDABLE -> unsendable(name, halt.type());
                    case EXITED ->
                        new Failure(
                                        "{0} ended the whole program with System.exit({1}){2}.",
                                        "{0} {2}用 System.exit({1}) 結束了整個程式。", name, halt.detail(), where)
                                .hint(
                                        "A method should come back to its caller. To leave it early, use return.",
                                        "方法做完之後應該回到呼叫它的地方。想提早離開，請用 return。");
                    case OUTPUT ->
                        new Failure(
                                        "{0} printed more than the limit of {1} KiB, so it was stopped{2} and its output cut off.",
                                        "{0} 印出的內容超過 {1} KiB 的上限，所以{2}被中止，輸出也被截斷了。",
                                        name,
                                        limits.outputBytes() / 1024,
                                        where)
                                .hint(
                                        "A loop that prints may never end. What makes its condition false?",
                                        "可能有個會印東西的迴圈停不下來。它的條件什麼時候才會變成 false？");
                    case SLEEP -> slept(name, Duration.ofSeconds(halt.detail()), where);
                    case STACK ->
                        new Failure(
                                        "{0} overflowed the stack (StackOverflowError){1}: its calls went deeper than the limit.",
                                        "{0} {1}發生堆疊溢位（StackOverflowError）：方法呼叫的層數超過上限。", name, where)
                                .hint(
                                        "A method keeps calling itself. In which case does it return without doing so?",
                                        "有個方法一直呼叫自己。它在什麼情況下會直接返回，不再呼叫？");
                    case HEAP ->
                        new Failure(
                                        "{0} used more memory than the limit of {1} MiB (OutOfMemoryError){2}.",
                                        "{0} {2}用掉的記憶體超過 {1} MiB 的上限（OutOfMemoryError）。", name, limits.heapMiB(), where)
                                .hint(
                                        "Look for a huge array, or a list or string that grows in a loop without end.",
                                        "找找看有沒有太大的陣列，或是在迴圈裡不斷變長的 List 或字串。");
                };
        return located(failure, places);
    }

    /** @param limit the check's, or the submission's if {@code whole} */
    Failure timedOut(Call call, Answer.TimedOut timeOut, Duration limit, boolean whole) {
        List<Place> places = subject.places(timeOut.frames());
        String name = call.name();
        if (timeOut.waiting()) {
            return located(slept(name, limit, where(places)), places);
        }
        Text scope = whole ? Text.of("for all checks together", "所有檢查合計") : Text.of("for this check", "這項檢查");
        return located(
                new Failure(
                                "{0} was still running{3} when the limit of {1} s of CPU time {2} ran out.",
                                "{2} {1} 秒的 CPU 時間上限用完時，{0} 還{3}執行。", name, limit.toSeconds(), scope, where(places))
                        .hint(
                                "Most likely a loop never ends. Does each round bring its condition closer to false?",
                                "很可能是有個迴圈停不下來。每跑一圈，它的條件有更接近 false 嗎？"),
                places);
    }

    static Failure broken(Call call, String reason) {
        return new Failure("The answer from {0} could not be read ({1}).", "無法讀取 {0} 的結果（{1}）。", call.name(), reason);
    }

    static Failure wrongType(Call call, String result) {
        String type = call.method().getGenericReturnType().getTypeName().replaceAll("java\\.\\w+\\.|\\w+\\$", "");
        return new Failure(
                        "{0} returned {1}, which is not of the type {2}.",
                        "{0} 回傳了 {1}，但型別應該是 {2}。", call.name(), result, type)
                .hint("Keep the return type that the skeleton declares.", "請保留骨架程式宣告的回傳型別。");
    }

    private Failure thrown(Call call, Halt halt, List<Place> places) {
        if (halt.frames().isEmpty() && OUR_OWN.contains(halt.type())) {
            throw new Fault("The worker could not use the classes: " + halt.type() + ": " + halt.message());
        }
        if (halt.type().equals(UnsupportedOperationException.class.getName())
                && halt.detail() == 1
                && !places.isEmpty()) {
            return new Thrown(
                            halt.type(),
                            Text.of(
                                    "{0} is not written yet.",
                                    "{0} 還沒寫。", places.get(0).method()))
                    .hint(
                            "Replace the line that throws UnsupportedOperationException with your own code.",
                            "把丟出 UnsupportedOperationException 的那一行換成你自己的程式碼。");
        }
        String type = Visible.shortened(halt.type().replaceFirst(".*[.$]", ""), 60);
        String message = Visible.shortened(halt.message(), 300);
        Failure failure = new Thrown(
                halt.type(),
                classes.ancestry(halt.type()),
                Visible.shortened(halt.message(), 500),
                Text.of(
                        "{0} threw {1}{2}{3}.",
                        "{0} {2}發生 {1} 例外{3}。",
                        call.describe(),
                        type,
                        where(places),
                        message.isEmpty() ? Text.EMPTY : Text.of(": {0}", "：{0}", message)));
        return ExceptionHints.of(halt.type(), call).map(failure::hint).orElse(failure);
    }

    private Failure forbidden(Halt halt, Text where) {
        if (halt.detail() < 0 || halt.detail() >= subject.violations().size()) {
            return new Failure("The code used something that is not allowed{0}.", "程式{0}用了不允許的功能。", where);
        }
        Violation violation = subject.violations().get((int) halt.detail());
        return new Failure("Line {0}: {1}", "第 {0} 行：{1}", violation.line(), violation.message())
                .hint(violation.hint());
    }

    static Failure unsendable(String name, String type) {
        return type.isEmpty()
                ? new Failure(
                        "What {0} gave back is past the limit of 8 MiB, or contains itself.",
                        "{0} 給出的結果超過 8 MiB 的上限，或是包含了它自己。", name)
                : new Failure(
                                "{0} gave back a {1}, which the exercise does not ask for.",
                                "{0} 給出了 {1}，這不是題目要求的型別。", name, Visible.shortened(type, 80))
                        .hint("Keep the types that the skeleton declares.", "請保留骨架程式宣告的型別。");
    }

    private static Failure slept(String name, Duration limit, Text where) {
        return new Failure(
                        "{0} slept or waited{2} for longer than the limit of {1} s.",
                        "{0} {2}暫停或等待的時間超過 {1} 秒的上限。", name, limit.toSeconds(), where)
                .hint("Nobody watches while the checks run, so there is nothing to wait for.", "檢查時沒有人在看畫面，不需要暫停或等待。");
    }

    private static Text where(List<Place> places) {
        return places.isEmpty()
                ? Text.EMPTY
                : Text.of(" on line {0}", "在第 {0} 行", places.get(0).line());
    }

    private static Failure located(Failure failure, List<Place> places) {
        return places.isEmpty()
                ? failure
                : failure.at(places.get(0))
                        .showing(new Evidence.Trace(
                                places.stream().limit(FRAMES_SHOWN).toList()));
    }
}
