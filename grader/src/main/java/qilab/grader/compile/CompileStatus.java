package qilab.grader.compile;

import java.math.BigDecimal;
import java.time.Duration;
import qilab.grader.compile.javac.Javac;
import qilab.grader.feedback.Text;

/** The first word of a helper's reply. It is all that a helper in trouble needs to write. */
enum CompileStatus {
    /** The answer follows, and the helper can be used again. */
    DONE,
    /** A fifth of the CPU time has gone. Another status follows. */
    TAKING_LONG,
    /** Our own code failed. Its exception follows, as a string. */
    FAULT,
    OUT_OF_TIME,
    OUT_OF_MEMORY,
    OUT_OF_STACK,
    CRASH;

    static final int HEAP_MIB = 160;

    /** javac wraps what it meets, so the whole chain of causes counts. */
    static CompileStatus of(Throwable thrown) {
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

    Text reason(Duration cpuLimit) {
        return switch (this) {
            case OUT_OF_TIME ->
                Text.tr(
                        "Compiling was stopped at the limit of {0} s of CPU time. Remove code that is not needed, and simplify deeply nested expressions and generic types.",
                        BigDecimal.valueOf(cpuLimit.toMillis(), 3)
                                .stripTrailingZeros()
                                .toPlainString());
            case OUT_OF_MEMORY ->
                Text.tr(
                        "Compiling was stopped at the limit of {0} MiB of memory. Simplify very large constants, expressions and generic types.",
                        HEAP_MIB);
            case OUT_OF_STACK ->
                Text.tr(
                        "The code is nested too deeply for the compiler, which ran out of stack. Split very long or deeply nested expressions into several statements.");
            case CRASH ->
                Text.tr("The Java compiler crashed on this code. Write its most unusual part in a simpler way.");
            case DONE, TAKING_LONG, FAULT ->
                throw new IllegalStateException(this + " is no reason to reject a submission.");
        };
    }
}
