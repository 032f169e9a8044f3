package qilab.web.monitoring;

import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.util.Map;
import qilab.web.http.Link;
import qilab.web.http.RouteAccess;
import qilab.web.http.Router;
import qilab.web.http.Routes;
import qilab.web.submission.QueueFiguresStore;

/**
 * {@code /ready}: whether what is handed in now will be graded, however long the queue is. The cause of a failure goes
 * only to the log.
 *
 * @param gradesHere false if the server leaves all grading to workers
 */
public record ReadinessRoute(boolean gradesHere, GradingProbe probe, QueueFiguresStore figures) implements Routes {
    @Override
    public void addTo(Router routes) {
        routes.get(Link.READY.route(), this::answer, RouteAccess.ANYONE);
    }

    private void answer(Context ctx) {
        // Either way this shows that the database answers.
        boolean byAWorker = figures.sinceAWorkerGraded()
                .filter(since -> since.compareTo(WorkerProofs.COUNTS_FOR) < 0)
                .isPresent();
        boolean ready = gradesHere ? probe.works() : byAWorker;
        String trouble = gradesHere ? "grading-fails" : "no-worker";
        ctx.status(ready ? HttpStatus.OK : HttpStatus.SERVICE_UNAVAILABLE)
                .json(Map.of("status", ready ? "ready" : trouble));
    }
}
