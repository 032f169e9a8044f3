package qilab.grader.check;

import java.util.List;
import org.jspecify.annotations.Nullable;
import qilab.grader.feedback.Evidence.Place;
import qilab.grader.feedback.Text;

/**
 * What the student's code did while it was {@linkplain Structure#watch watched}. Of each round trip, the first 4,096
 * calls and the first 4,096 writes are kept, with at most 1,024 writes from one line.
 *
 * @param loops those that are not empty and whose body ran, in the order of the source
 * @param recursion the line that called a method which was already running
 */
public record Activity(List<Loop> loops, @Nullable Place recursion, List<Call> calls, List<Write> writes) {
    /** Fails unless a loop ran. */
    public Activity assertLoop() {
        if (loops.isEmpty()) {
            throw new Failure(
                            "No loop runs. One that is empty or never entered does not count.",
                            "沒有任何迴圈在執行。空的或沒有跑過的迴圈不算。")
                    .hint("Which step is repeated? Use for, while or do for it.", "哪一個步驟會重複？請用 for、while 或 do 來做。");
        }
        return this;
    }

    public Activity assertNoLoop() {
        return assertLoopsAtMost(0);
    }

    /** Counts the loops of the source that ran, however often. */
    public Activity assertLoopsAtMost(int most) {
        if (loops.size() > most) {
            Place extra = loops.get(most).place();
            Text allowed = most == 0 ? Text.of("none", "不能用迴圈") : Text.of("at most {0}", "最多只能用 {0} 個迴圈", most);
            throw new Failure(
                            "The loop on line {0} is one too many: this task allows {1}.",
                            "第 {0} 行的迴圈是多出來的：這一題{1}。", extra.line(), allowed)
                    .at(extra)
                    .hint(
                            "Loops in helper methods count too. What is this one for, and what else could do that?",
                            "輔助方法裡的迴圈也算。這個迴圈是做什麼的？還有什麼方法做得到？");
        }
        return this;
    }

    /** Fails unless a method was called while it was already running, directly or through others. */
    public Activity assertRecursion() {
        if (recursion == null) {
            throw new Failure("No method calls itself, but this task asks for recursion.", "沒有任何方法呼叫自己，但這一題要求使用遞迴。")
                    .hint(
                            "Suppose that the answer for a smaller input is known. How does it give the answer for this one?",
                            "假設已經知道比較小的輸入的答案，要怎麼用它算出現在的答案？");
        }
        return this;
    }

    public Activity assertNoRecursion() {
        if (recursion != null) {
            throw new Failure(
                            "On line {0} a method calls itself, or its own caller. That is recursion, which this task rules out.",
                            "第 {0} 行的方法呼叫了自己，或是呼叫它的方法，這是遞迴，這一題不能使用。", recursion.line())
                    .at(recursion)
                    .hint(
                            "What changes from one call to the next? A loop variable can do that.",
                            "每一次呼叫之間，改變的是什麼？迴圈變數也做得到。");
        }
        return this;
    }

    /** @param id tells loops apart, also on one line */
    public record Loop(int id, Place place) {}

    /**
     * A moment in a loop.
     *
     * @param run differs each time that the loop is started
     * @param round how often its body has started in this run
     */
    public record Round(Loop loop, int run, int round) {}

    /**
     * A call to a watched method.
     *
     * @param arguments null for each that is not a primitive or a short string
     * @param rounds the running loops, outermost first
     */
    public record Call(String method, List<@Nullable Object> arguments, List<Round> rounds) {}

    /**
     * Up to 40 characters that were printed, concatenated, or stored in a builder, a collection or an array.
     *
     * @param rounds the running loops, outermost first
     */
    public record Write(String text, @Nullable Place place, List<Round> rounds) {}
}
