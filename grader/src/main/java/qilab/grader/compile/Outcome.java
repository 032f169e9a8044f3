package qilab.grader.compile;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import qilab.grader.compile.javac.Javac;
import qilab.grader.feedback.Problem;
import qilab.grader.feedback.Text;

/** The first word of a helper's reply. It is all that a helper in trouble needs to write. */
enum Outcome {
    /** A {@link Compilation} follows, and the helper can be used again. */
    DONE,
    /** Our own code failed. Its exception follows, as a string. */
    FAULT,
    OUT_OF_TIME,
    OUT_OF_MEMORY,
    OUT_OF_STACK,
    CRASH;

    static final int HEAP_MIB = 160;

    /** javac wraps what it meets, so the whole chain of causes counts. */
    static Outcome of(Throwable thrown) {
        for (Throwable cause = thrown; cause != null; cause = cause.getCause()) {
            if (cause instanceof OutOfMemoryError) {
                return OUT_OF_MEMORY;
            }
            if (cause instanceof StackOverflowError) {
                return OUT_OF_STACK;
            }
        }
        return thrown instanceof Javac.Crash ? CRASH : FAULT;
    }

    Compilation rejection(Duration cpuLimit) {
        Text reason =
                switch (this) {
                    case OUT_OF_TIME ->
                        Text.of(
                                "Compiling was stopped at the limit of {0} s of CPU time. Remove code that is not needed, and simplify deeply nested expressions and generic types.",
                                "編譯超過 {0} 秒 CPU 時間的上限，已經停止。請移除用不到的程式，並簡化層層巢狀的運算式和泛型。",
                                BigDecimal.valueOf(cpuLimit.toMillis(), 3)
                                        .stripTrailingZeros()
                                        .toPlainString());
                    case OUT_OF_MEMORY ->
                        Text.of(
                                "Compiling was stopped at the limit of {0} MiB of memory. Simplify very large constants, expressions and generic types.",
                                "編譯超過 {0} MiB 記憶體的上限，已經停止。請簡化過大的常數、運算式和泛型。", HEAP_MIB);
                    case OUT_OF_STACK ->
                        Text.of(
                                "The code is nested too deeply for the compiler, which ran out of stack. Split very long or deeply nested expressions into several statements.",
                                "程式的巢狀層數太深，編譯器的堆疊用完了。請把很長或層數很深的運算式拆成幾個敘述。");
                    case CRASH ->
                        Text.of(
                                "The Java compiler crashed on this code. Write its most unusual part in a simpler way.",
                                "Java 編譯器在處理這份程式時當掉了。請把其中最特殊的部分改成簡單一點的寫法。");
                    case DONE, FAULT -> throw new IllegalStateException(this + " is no reason to reject a submission.");
                };
        return new Compilation.Rejected(List.of(Problem.of(reason)));
    }
}
