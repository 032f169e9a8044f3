package qilab.web.submission;

import io.javalin.http.HttpStatus;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;
import qilab.grader.feedback.Text;
import qilab.web.http.RefusedRequest;

/** Counts the requests that are at the grader or wait for it, and turns away those for which there is no room. */
public final class GradingQueue {
    private final Semaphore places;

    public GradingQueue(int places) {
        this.places = new Semaphore(places);
    }

    /** Holds a place while the caller's thread does the work. */
    public <T> T admit(Supplier<T> work) {
        if (!places.tryAcquire()) {
            throw new RefusedRequest(
                    HttpStatus.TOO_MANY_REQUESTS,
                    Text.tr("Too many programs are waiting to be run. Try again in a few seconds."));
        }
        try {
            return work.get();
        } finally {
            places.release();
        }
    }
}
