package qilab.grader.sandbox;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import qilab.grader.wire.Heartbeat;
import qilab.grader.wire.StackFrame;

/**
 * Measures one check's use of a worker. CPU time is the limit, so a busy machine costs a submission nothing. Measuring
 * starts only once the check has kept us waiting for a moment: quick checks are free, and slow ones get that moment.
 *
 * <p>The operating system and the worker each say how much it has used, and the higher figure counts. A worker gains
 * nothing by lying, and its word is needed where the system tells a parent nothing (macOS) or too little (Wine).
 */
final class CpuMeter {
    private static final long GRACE_NANOS = Duration.ofMillis(100).toNanos();

    /** What a look at the meter calls for. */
    enum Verdict {
        GO_ON,
        CPU_USED_UP,
        WAITED_TOO_LONG,
        /** The backstop: the worker neither answered nor got the CPU time that it is allowed. */
        STALLED
    }

    private final Duration cpuLimit;
    private final Duration backstop;
    private long waited;
    private long idle;
    private boolean waiting;
    private @Nullable Duration systemStart;
    private @Nullable Duration reportedStart;
    private Duration used = Duration.ZERO;
    private List<StackFrame> frames = List.of();
    private byte[] output = new byte[0];
    private List<StackFrame> closedInput = List.of();

    CpuMeter(Duration cpuLimit, Duration backstop) {
        this.cpuLimit = cpuLimit;
        this.backstop = backstop;
    }

    /**
     * Accounts for more time spent waiting for a reply.
     *
     * @param cpu the worker's CPU time according to the operating system
     */
    synchronized Verdict advance(long nanos, Supplier<Optional<Duration>> cpu) {
        waited += nanos;
        idle += waiting ? nanos : 0;
        if (waited >= GRACE_NANOS) {
            cpu.get().ifPresent(now -> systemStart = count(systemStart, now));
        }
        if (used.compareTo(cpuLimit) > 0) {
            return Verdict.CPU_USED_UP;
        }
        if (idle > cpuLimit.toNanos()) {
            return Verdict.WAITED_TOO_LONG;
        }
        return waited > backstop.toNanos() ? Verdict.STALLED : Verdict.GO_ON;
    }

    /** A new request starts: where the last one was says nothing about it. */
    synchronized void forgetPlace() {
        frames = List.of();
        waiting = false;
    }

    synchronized void hear(Heartbeat pulse) {
        if (waited >= GRACE_NANOS) {
            reportedStart = count(reportedStart, Duration.ofMillis(Math.max(0, pulse.cpuMillis())));
        }
        waiting = pulse.waiting();
        output = pulse.output();
        closedInput = pulse.closedInput();
        if (!pulse.frames().isEmpty()) {
            frames = frames.isEmpty() ? pulse.frames() : common(frames, pulse.frames());
        }
    }

    synchronized Duration demand() {
        return used.toNanos() > idle ? used : Duration.ofNanos(idle);
    }

    synchronized Duration used() {
        return used;
    }

    synchronized WorkerAnswer.TimedOut timedOut(Verdict verdict) {
        return new WorkerAnswer.TimedOut(verdict == Verdict.WAITED_TOO_LONG, frames, output, closedInput);
    }

    /** Counts what one source has seen since its first figure, and returns that figure. */
    private Duration count(@Nullable Duration first, Duration now) {
        Duration start = first == null ? now : first;
        Duration since = now.minus(start);
        used = since.compareTo(used) > 0 ? since : used;
        return start;
    }

    /** The outer frames that both stacks share: an endless loop is in one of those, not in what it keeps calling. */
    private static List<StackFrame> common(List<StackFrame> earlier, List<StackFrame> later) {
        List<StackFrame> shared = new ArrayList<>();
        for (int back = 1; back <= Math.min(earlier.size(), later.size()); back++) {
            StackFrame one = earlier.get(earlier.size() - back);
            StackFrame other = later.get(later.size() - back);
            if (!one.method().equals(other.method())) {
                break;
            }
            shared.add(0, one.line() <= other.line() ? one : other);
            if (one.line() != other.line()) {
                break;
            }
        }
        return shared.isEmpty() ? later : shared;
    }
}
