package qilab.web.monitoring;

import java.time.Duration;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import qilab.web.submission.QueueFiguresStore;

/** Has a worker prove again and again that it can grade, since the server cannot ask it. */
public final class WorkerProofs implements AutoCloseable {
    private static final Duration PERIOD = Duration.ofSeconds(30);

    /** A proof counts until two more should have followed it, and the third is due. */
    static final Duration COUNTS_FOR = PERIOD.multipliedBy(3);

    private static final Logger LOG = LoggerFactory.getLogger(WorkerProofs.class);

    private final ScheduledExecutorService timer =
            Executors.newSingleThreadScheduledExecutor(work -> new Thread(work, "qilab-proofs"));

    @SuppressWarnings("FutureReturnValueIgnored") // It runs until the timer is shut down.
    public void start(GradingProbe probe, QueueFiguresStore figures) {
        timer.scheduleWithFixedDelay(() -> prove(probe, figures), 0, PERIOD.toSeconds(), TimeUnit.SECONDS);
    }

    /** One worker's proof serves for all, so the others spare themselves the grading. */
    private static void prove(GradingProbe probe, QueueFiguresStore figures) {
        try {
            boolean proved = figures.sinceAWorkerGraded()
                    .filter(since -> !since.isNegative() && since.compareTo(GradingProbe.HOLDS_FOR) < 0)
                    .isPresent();
            if (!proved && probe.works()) {
                figures.noteThatAWorkerGrades();
            }
        } catch (RuntimeException e) {
            LOG.error("The worker could not say that it is ready", e);
        }
    }

    @Override
    public void close() {
        timer.shutdown();
    }
}
