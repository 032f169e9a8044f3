package qilab.grader.sandbox;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadFactory;
import org.jspecify.annotations.Nullable;
import qilab.grader.cache.Cache;
import qilab.grader.cache.ScratchFolder;
import qilab.grader.course.Limits;

/** Hands out workers that no submission has used, and starts the next ones ahead of need. It is thread-safe. */
public final class Sandbox implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(60);

    /** Linux tells a process of its parent's death when the <em>thread</em> that started it ends, so one starts all. */
    private final ExecutorService starter = Executors.newSingleThreadExecutor(daemons("qilab-starter"));

    private final ScheduledThreadPoolExecutor timer = new ScheduledThreadPoolExecutor(1, daemons("qilab-timer"));
    private final Cache cache;
    private final WorkerCommandLine command;
    private final int ahead;
    private final Duration patience;
    private final Optional<Path> bubblewrap;

    // Only the starter's thread touches these three.
    private final Deque<Spare> spares = new ArrayDeque<>();
    private @Nullable Bubblewrap wrapper;
    private boolean closed;

    private volatile @Nullable Isolation isolation;

    /**
     * @param ahead how many workers to keep ready
     * @param bubblewrap the program to try for the operating system's layer
     * @param patience the wall time that a check may take, on top of ten times its CPU limit
     */
    public Sandbox(Cache cache, int ahead, Optional<Path> bubblewrap, Duration patience) {
        this.cache = cache;
        this.command = new WorkerCommandLine(cache);
        this.ahead = ahead;
        this.bubblewrap = bubblewrap;
        this.patience = patience;
        timer.setRemoveOnCancelPolicy(true);
    }

    /** The strongest sandbox that this machine can give. */
    public static Sandbox strongest(Cache cache, int ahead) {
        return new Sandbox(cache, ahead, Bubblewrap.find(), PATIENCE);
    }

    /** Waits, the first time, for a trial of the operating system's layer. */
    public Isolation isolation() {
        Isolation known = isolation;
        return known != null ? known : onStarter(() -> probed(WorkerKind.plain(Limits.DEFAULT)));
    }

    /** Replaces the workers that a submission has used, unless none is to be kept ready. */
    public void replenish(WorkerKind kind) {
        if (ahead > 0) {
            prepare(kind);
        }
    }

    /** Starts workers until enough are ready, and at least one, without waiting for that. */
    public void prepare(WorkerKind kind) {
        try {
            starter.execute(() -> {
                try {
                    probed(kind);
                    while (!closed
                            && spares.stream()
                                            .filter(spare -> spare.kind.equals(kind))
                                            .count()
                                    < Math.max(1, ahead)) {
                        spares.add(new Spare(kind, start(kind, wrapper)));
                    }
                    List<Spare> sameSort = new ArrayList<>(spares);
                    sameSort.removeIf(spare -> !spare.kind.isSameSort(kind));
                    while (sameSort.size() > Math.max(1, ahead)) {
                        Spare oldest = sameSort.remove(0);
                        spares.remove(oldest);
                        oldest.worker.close();
                    }
                } catch (IOException | RuntimeException e) {
                    // Whoever needs a worker next meets the same trouble, and reports it.
                }
            });
        } catch (RejectedExecutionException e) {
            // Closed: no more workers are needed.
        }
    }

    /** A worker for one submission, which the caller closes. It spends the caller's {@link TurnAllowance}. */
    public Worker take(WorkerKind kind) {
        TurnAllowance allowance = TurnAllowance.current();
        allowance.requireGoingOn();
        return unused(kind).spending(allowance);
    }

    private Worker unused(WorkerKind kind) {
        return onStarter(() -> {
            probed(kind);
            for (Spare spare : spares.toArray(Spare[]::new)) {
                if (spare.kind.equals(kind)) {
                    spares.remove(spare);
                    if (spare.worker.isUsable()) {
                        return spare.worker;
                    }
                    spare.worker.close();
                }
            }
            return start(kind, wrapper);
        });
    }

    @Override
    public synchronized void close() {
        if (!starter.isShutdown()) {
            onStarter(() -> {
                closed = true;
                spares.forEach(spare -> spare.worker.close());
                return spares;
            });
            starter.shutdown();
            timer.shutdownNow();
        }
    }

    /** The trial is a real worker, which then serves as the first spare. */
    private Isolation probed(WorkerKind kind) throws IOException {
        Isolation known = isolation;
        if (known != null) {
            return known;
        }
        if (bubblewrap.isEmpty()) {
            known = Isolation.without(Bubblewrap.whyAbsent());
        } else {
            try {
                Bubblewrap candidate = new Bubblewrap(bubblewrap.orElseThrow(), ChildJvm.javaHome());
                spares.add(new Spare(kind, tried(start(kind, candidate))));
                wrapper = candidate;
                known = Isolation.OS;
            } catch (WorkerFault | IOException e) {
                known = Isolation.without(Bubblewrap.whyBroken(
                        bubblewrap.orElseThrow(), String.valueOf(e.getMessage()), Bubblewrap.KERNEL_SETTINGS));
            }
        }
        isolation = known;
        return known;
    }

    private static Worker tried(Worker trial) {
        trial.awaitGreeting();
        if (!trial.process().map(Bubblewrap::confines).orElse(false)) {
            trial.close();
            throw new WorkerFault("The worker started, but still shares this machine's network or files");
        }
        return trial;
    }

    private Worker start(WorkerKind kind, @Nullable Bubblewrap around) throws IOException {
        if (around != null) {
            return new Worker(ChildJvm.start(command.build(kind, Bubblewrap.FOLDER, around)), null, patience, timer);
        }
        ScratchFolder scratch = cache.scratch();
        try {
            return new Worker(
                    ChildJvm.start(command.build(kind, new WorkerFolder(scratch.path()).create(), null)),
                    scratch,
                    patience,
                    timer);
        } catch (IOException | RuntimeException e) {
            scratch.close();
            throw e;
        }
    }

    private <T> T onStarter(Callable<T> task) {
        Future<T> result = starter.submit(task);
        boolean interrupted = false;
        try {
            while (true) {
                try {
                    return result.get();
                } catch (InterruptedException e) {
                    // Giving up now would leave a worker that nobody closes.
                    interrupted = true;
                } catch (ExecutionException e) {
                    Throwable cause = e.getCause() == null ? e : e.getCause();
                    throw new WorkerFault("A worker could not be started: " + cause.getMessage(), cause);
                }
            }
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    private static ThreadFactory daemons(String name) {
        return task -> {
            Thread thread = new Thread(task, name);
            thread.setDaemon(true);
            return thread;
        };
    }

    private record Spare(WorkerKind kind, Worker worker) {}
}
