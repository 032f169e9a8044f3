package qilab.grader.worker.junit;

import java.time.Duration;
import java.util.Deque;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.function.ThrowingSupplier;
import org.opentest4j.AssertionFailedError;
import qilab.grader.wire.Interruption;
import qilab.grader.wire.InterruptionKind;
import qilab.grader.worker.InterruptionCapture;

/**
 * Takes the place of the time-outs that tests set themselves. JUnit measures those by the wall clock, which fails a right
 * answer on a busy machine. Here only the time counts in which the test computed, slept or was blocked.
 */
public final class TimeLimits {
    private static final Deque<TimedSection> OPEN = new ConcurrentLinkedDeque<>();
    private static final AtomicLong ALLOWED = new AtomicLong();

    /** A test could set a limit so tight that luck, or the least difference between two programs, decides. */
    private static final boolean IGNORED = Boolean.getBoolean("qilab.blind");

    private TimeLimits() {}

    /** The start of a method with {@code @Timeout} or {@code timeout}. */
    public static void enter(long millis) {
        if (IGNORED) {
            return;
        }
        ALLOWED.addAndGet(millis);
        TimedSection section = new TimedSection(millis);
        OPEN.push(section);
        section.start();
    }

    /** Its end. After an exception, the test's end closes it. */
    public static void leave() {
        TimedSection section = OPEN.poll();
        TooSlow passed = section == null ? null : section.end();
        if (passed != null) {
            throw passed;
        }
    }

    public static void assertTimeout(Duration limit, Executable code) throws Throwable {
        assertTimeout(limit, () -> {
            code.execute();
            return limit;
        });
    }

    public static void assertTimeout(Duration limit, Executable code, String message) throws Throwable {
        assertTimeout(limit, code);
    }

    public static void assertTimeout(Duration limit, Executable code, Supplier<String> message) throws Throwable {
        assertTimeout(limit, code);
    }

    public static <T> T assertTimeout(Duration limit, ThrowingSupplier<T> code, String message) throws Throwable {
        return assertTimeout(limit, code);
    }

    public static <T> T assertTimeout(Duration limit, ThrowingSupplier<T> code, Supplier<String> message)
            throws Throwable {
        return assertTimeout(limit, code);
    }

    public static <T> T assertTimeout(Duration limit, ThrowingSupplier<T> code) throws Throwable {
        enter(limit.toMillis());
        try {
            return code.get();
        } finally {
            // It replaces whatever the interrupted code threw.
            leave();
        }
    }

    /** Ends what an exception left open. Null if no limit was passed there. */
    static @Nullable TooSlow leaveAll() {
        TooSlow first = null;
        for (TimedSection section = OPEN.poll(); section != null; section = OPEN.poll()) {
            TooSlow passed = section.end();
            first = first == null ? passed : first;
        }
        return first;
    }

    /** The limits that were set since the last call, added up. */
    static long takeAllowed() {
        return ALLOWED.getAndSet(0);
    }

    /** A limit was passed. It has JUnit's type for that, since a test may expect it. */
    static final class TooSlow extends AssertionFailedError {
        private static final long serialVersionUID = 1;

        private final long limitMillis;

        TooSlow(long limitMillis, StackTraceElement[] place) {
            super("execution timed out after " + limitMillis + " ms");
            this.limitMillis = limitMillis;
            setStackTrace(place);
        }

        Interruption interruption() {
            return new Interruption(
                    InterruptionKind.TOO_SLOW, limitMillis, "", "", InterruptionCapture.frames(getStackTrace()));
        }
    }
}
