package qilab.grader.proxy;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import qilab.grader.course.Limits;
import qilab.grader.course.Permission;
import qilab.grader.sandbox.Sandbox;
import qilab.grader.sandbox.Worker;
import qilab.grader.sandbox.WorkerAnswer;
import qilab.grader.sandbox.WorkerKind;
import qilab.grader.wire.Delivery;
import qilab.grader.wire.FrameWriter;
import qilab.grader.wire.Protocol;

/** One submission's line to its worker. It replaces a lost worker, loads the right classes, and keeps the CPU account. */
final class WorkerConnection implements AutoCloseable {
    private final Sandbox sandbox;
    private final GuardedProgram program;
    private final Limits limits;
    private volatile @Nullable Worker worker;
    private volatile boolean cutShort;
    private @Nullable Map<String, byte[]> loaded;
    private Duration spent = Duration.ZERO;
    private Duration checkLimit = Duration.ZERO;
    private boolean fixed;
    private boolean begun;
    private boolean stale;
    private boolean stateless;
    private byte @Nullable [] input;

    WorkerConnection(Sandbox sandbox, GuardedProgram program, Limits limits) {
        this.sandbox = sandbox;
        this.program = program;
        this.limits = limits;
    }

    /** Starts a check. Nothing is sent until it makes a call. */
    void begin(Duration cpu, boolean fixClockAndSeeds) {
        settle();
        checkLimit = cpu;
        fixed = fixClockAndSeeds;
        input = null;
    }

    /** Gives the next call fresh static state, within the same check and its CPU time. */
    void restart() {
        stale = true;
    }

    void input(byte[] bytes) {
        input = bytes;
    }

    /** Whether what is left for the submission is less than what the check may use. */
    boolean submissionLimitIsNearer() {
        return left().compareTo(checkLimit) < 0;
    }

    /** How much of its CPU time the check has used, from 0 to 1. */
    double shareUsed() {
        Duration limit = submissionLimitIsNearer() ? left() : checkLimit;
        return worker == null || !begun ? 0 : worker.used().toMillis() / Math.max(1.0, (double) limit.toMillis());
    }

    Duration checkLimit() {
        return checkLimit;
    }

    /** @param classes compared by identity: other classes than last time are loaded, and start with fresh state */
    @SuppressWarnings("ReferenceEquality")
    WorkerAnswer ask(Map<String, byte[]> classes, FrameWriter request) {
        List<FrameWriter> frames = new ArrayList<>();
        if (worker == null) {
            worker = sandbox.take(WorkerKind.plain(limits)).recordingFor(program.recording());
            frames.addAll(program.surroundings());
        }
        if (cutShort) {
            worker.cutShort();
        }
        if (classes != loaded) {
            frames.addAll(Delivery.CLASS.frames(classes));
            stateless = StaticState.isAbsent(classes.values());
        }
        if (!begun || stale || !frames.isEmpty()) {
            frames.add(program.reset(fixed, fixed, stateless && classes == loaded));
        }
        if (input != null) {
            FrameWriter frame = new FrameWriter(Protocol.INPUT);
            frame.putBytes(input);
            frames.add(frame);
        }
        frames.add(request);
        if (!begun) {
            worker.allow(submissionLimitIsNearer() ? left() : checkLimit);
        }
        begun = true;
        stale = false;
        loaded = classes;
        input = null;
        return worker.ask(frames);
    }

    /** Any thread may call this. */
    void cutShort() {
        cutShort = true;
        Worker current = worker;
        if (current != null) {
            current.cutShort();
        }
    }

    /** Ends the worker, so that the next check gets a new one. */
    void discard() {
        if (worker != null) {
            worker.close();
        }
    }

    @Override
    public void close() {
        discard();
        sandbox.replenish(WorkerKind.plain(limits));
    }

    private void settle() {
        if (worker != null && begun) {
            spent = spent.plus(worker.used());
        }
        if (begun && program.environment().allows(Permission.THREADS)) {
            // The last check's threads would go on printing and computing.
            discard();
        }
        if (worker != null && worker.isClosed()) {
            worker = null;
            loaded = null;
        }
        begun = false;
    }

    private Duration left() {
        Duration left = limits.submissionCpu().minus(spent);
        return left.isNegative() ? Duration.ZERO : left;
    }
}
