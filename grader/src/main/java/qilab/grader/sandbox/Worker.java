package qilab.grader.sandbox;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import qilab.grader.cache.ScratchFolder;
import qilab.grader.wire.FrameReader;
import qilab.grader.wire.FrameWriter;
import qilab.grader.wire.Heartbeat;
import qilab.grader.wire.Interruption;
import qilab.grader.wire.MalformedException;
import qilab.grader.wire.Protocol;

/** One JVM for one submission. The calling thread blocks on its pipes, and a timer kills it at a limit. */
public final class Worker implements AutoCloseable {
    private static final long TICK_NANOS = Duration.ofMillis(50).toNanos();
    private static final int CHATTER_LIMIT = 16 * 1024;

    private final ChildJvm jvm;
    private final boolean wrapped;
    private final @Nullable ScratchFolder folder;
    private final Duration patience;
    private final ScheduledFuture<?> ticks;
    private volatile CpuMeter meter;
    private volatile TurnAllowance allowance = TurnAllowance.unlimited();
    private volatile boolean asking;
    private volatile CpuMeter.Verdict verdict = CpuMeter.Verdict.GO_ON;
    private volatile @Nullable ProcessHandle inner;
    private volatile boolean greeted;
    private @Nullable RecordingListener listener;
    private boolean recording;

    /**
     * @param folder holds its files, and goes with it; null if bubblewrap was started, which has the JVM as its child
     * @param patience the wall time that a check may take, on top of ten times its CPU limit
     */
    Worker(ChildJvm jvm, @Nullable ScratchFolder folder, Duration patience, ScheduledExecutorService timer) {
        this.jvm = jvm;
        this.wrapped = folder == null;
        this.folder = folder;
        this.patience = patience;
        this.meter = new CpuMeter(patience, patience);
        this.ticks = timer.scheduleWithFixedDelay(this::tick, TICK_NANOS, TICK_NANOS, TimeUnit.NANOSECONDS);
    }

    /** Has it record steps for a listener, if there is one. Call it before the first request. */
    public Worker recordingFor(@Nullable RecordingListener steps) {
        listener = steps;
        return this;
    }

    Worker spending(TurnAllowance of) {
        allowance = of;
        return this;
    }

    /** Starts a check, whose calls together may use this much CPU time. */
    public void allow(Duration cpu) {
        meter = new CpuMeter(cpu, patience.plus(cpu.multipliedBy(10)));
    }

    /** The CPU time used since {@link #allow}. */
    public Duration used() {
        return meter.used();
    }

    /** As {@link #used}, or the time for which it slept or was blocked if that is longer. */
    public Duration demand() {
        return meter.demand();
    }

    /**
     * Sends frames, of which only the last is answered, and waits.
     *
     * @throws WorkerFault if the worker did not start, was killed from outside, or got no CPU time
     */
    public WorkerAnswer ask(Iterable<FrameWriter> frames) {
        awaitGreeting();
        meter.forgetPlace();
        asking = true;
        try {
            if (listener != null && !recording) {
                recording = true;
                listener.request().frame().sendTo(jvm.requests());
            }
            for (FrameWriter frame : frames) {
                frame.sendTo(jvm.requests());
            }
            jvm.requests().flush();
            return receive();
        } catch (MalformedException e) {
            close();
            return new WorkerAnswer.Broken(String.valueOf(e.getMessage()));
        } catch (IOException e) {
            return lost();
        } finally {
            asking = false;
        }
    }

    /** Ends it as if its CPU time had run out, so the answer has what it printed. Any thread may call this. */
    public void cutShort() {
        verdict = CpuMeter.Verdict.CPU_USED_UP;
        close();
    }

    @Override
    public void close() {
        ticks.cancel(false);
        if (wrapped && !greeted) {
            Bubblewrap.killChildOf(jvm.handle());
        }
        jvm.close();
        if (folder != null) {
            // Until it has ended, it may write more, and Windows keeps its working folder.
            jvm.awaitExit();
            folder.close();
        }
    }

    public boolean isClosed() {
        return ticks.isCancelled();
    }

    /** Not if a clean-up of the cache has taken its folders. */
    boolean isUsable() {
        return jvm.isAlive() && (folder == null || Files.isDirectory(new WorkerFolder(folder.path()).work()));
    }

    /** The JVM itself, once it is running. */
    Optional<ProcessHandle> process() {
        if (inner == null) {
            inner = wrapped ? Bubblewrap.childOf(jvm.handle()).orElse(null) : jvm.handle();
        }
        return Optional.ofNullable(inner);
    }

    /** Waits until the JVM has started. */
    void awaitGreeting() {
        if (greeted) {
            return;
        }
        CpuMeter checks = meter;
        meter = new CpuMeter(patience, patience);
        asking = true;
        try {
            skipToGreeting(jvm.replies());
            greeted = true;
        } catch (IOException e) {
            String lastWords = jvm.lastWords();
            close();
            throw new WorkerFault("The worker did not start (" + lastWords + ")", e);
        } finally {
            asking = false;
            meter = checks;
        }
    }

    private static void skipToGreeting(InputStream replies) throws IOException {
        long window = 0;
        for (int count = 0; window != Protocol.GREETING; count++) {
            int next = replies.read();
            if (next < 0 || count > CHATTER_LIMIT) {
                throw new IOException("no greeting");
            }
            window = window << 8 | next;
        }
    }

    private WorkerAnswer receive() throws IOException {
        while (true) {
            FrameReader frame = FrameReader.receive(jvm.replies());
            int kind = frame.getByte();
            if (kind == Protocol.REPLY) {
                return new WorkerAnswer.Reply(frame);
            }
            if (kind == Protocol.RECORDED && listener != null) {
                listener.hear(frame);
                continue;
            }
            if (kind != Protocol.PULSE) {
                throw new MalformedException("a frame of an unknown kind");
            }
            Heartbeat pulse = Heartbeat.read(frame);
            meter.hear(pulse);
            Interruption halt = pulse.halt();
            if (halt != null) {
                close();
                return new WorkerAnswer.Stopped(halt);
            }
        }
    }

    private WorkerAnswer lost() {
        try {
            return switch (verdict) {
                case CPU_USED_UP, WAITED_TOO_LONG -> meter.timedOut(verdict);
                case STALLED ->
                    throw new WorkerFault("The worker got too little CPU time; the machine may be overloaded");
                case GO_ON -> {
                    if (jvm.wasKilled() || isClosed()) {
                        throw new WorkerFault("The worker was stopped from outside (" + jvm.lastWords() + ")");
                    }
                    yield new WorkerAnswer.Broken("the program ended without an answer");
                }
            };
        } finally {
            close();
        }
    }

    /** Counts ticks rather than reading a clock, so that a laptop's sleep or a pause of this JVM is no wait. */
    private void tick() {
        if (asking) {
            CpuMeter.Verdict now = meter.advance(
                    TICK_NANOS,
                    () -> process().flatMap(running -> running.info().totalCpuDuration()));
            if (now != CpuMeter.Verdict.GO_ON) {
                verdict = now;
                close();
            } else if (greeted && !allowance.covers(meter)) {
                close();
            }
        }
    }
}
