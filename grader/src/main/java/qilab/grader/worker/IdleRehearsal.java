package qilab.grader.worker;

import java.io.IOException;
import java.io.UncheckedIOException;

/**
 * Repeats the {@link CallRehearsal} in a worker that nobody has wanted for a while, until the JIT has compiled its paths.
 * A busy server takes its workers sooner, and so never pays for this. It has a thread of its own, which leaves the main
 * thread's identity hash codes as they were.
 */
final class IdleRehearsal extends Thread {
    private static final int IDLE_MILLIS = 1500;
    private static final int ROUNDS = 300;

    private final WorkerStreams console;

    IdleRehearsal(WorkerStreams console) {
        super(ThreadActivity.OURS, "rehearsal");
        this.console = console;
        setDaemon(true);
    }

    @Override
    public void run() {
        try {
            Thread.sleep(IDLE_MILLIS);
            for (int round = 0; round < ROUNDS && !isInterrupted(); round++) {
                CallRehearsal.run(console);
            }
        } catch (InterruptedException wanted) {
            // The submission has come first.
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns once it no longer touches the streams or the hooks. */
    void end() throws InterruptedException {
        interrupt();
        join();
    }
}
