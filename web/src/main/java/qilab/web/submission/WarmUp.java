package qilab.web.submission;

import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import qilab.grader.Grader;
import qilab.grader.course.Exercise;

/** Loads an exercise's checks in the background, so that the first press of Check does not wait for them. */
public final class WarmUp implements AutoCloseable {
    private final Grader grader;

    /** Only the exercise that was opened last is worth waiting for. */
    private final ThreadPoolExecutor background = new ThreadPoolExecutor(
            0, 1, 1, TimeUnit.MINUTES, new ArrayBlockingQueue<>(1), new ThreadPoolExecutor.DiscardOldestPolicy());

    public WarmUp(Grader grader) {
        this.grader = grader;
    }

    public void request(Exercise exercise) {
        background.execute(() -> {
            try {
                grader.prepare(exercise);
            } catch (RuntimeException e) {
                // A grading meets the same trouble, and reports it to the person who asked.
            }
        });
    }

    @Override
    public void close() {
        background.shutdown();
    }
}
