package qilab.web.monitoring;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.security.MessageDigest;
import java.util.Map;
import java.util.Objects;
import qilab.grader.feedback.Text;
import qilab.grader.turn.Turns;
import qilab.web.http.Link;
import qilab.web.http.PageRenderer;
import qilab.web.http.RefusedRequest;
import qilab.web.http.RouteAccess;
import qilab.web.http.Router;
import qilab.web.http.Routes;
import qilab.web.submission.QueueFiguresStore;

/**
 * {@code /metrics}, for whoever has the operator's token. No account opens it.
 *
 * @param token empty turns the route off
 */
public record MetricsRoute(String token, QueueFiguresStore figures, Turns turns, PageRenderer pages) implements Routes {
    @Override
    public void addTo(Router routes) {
        routes.get(Link.METRICS.route(), this::scrape, RouteAccess.ANYONE);
    }

    private void scrape(Context ctx) {
        if (token.isEmpty()) {
            throw new RefusedRequest(
                    HttpStatus.NOT_FOUND,
                    Text.tr("Metrics are off. Start the server with QILAB_METRICS_TOKEN set to turn them on."));
        }
        String given =
                Objects.requireNonNullElse(ctx.header("Authorization"), "").replaceFirst("(?i)^bearer +", "Bearer ");
        if (MessageDigest.isEqual(given.getBytes(UTF_8), ("Bearer " + token).getBytes(UTF_8))) {
            ctx.header("Cache-Control", "no-store")
                    .contentType("text/plain; version=0.0.4; charset=utf-8")
                    .result(QueueMeters.scrape(figures, turns));
        } else {
            // A RefusedRequest would send it on to the page for signing in.
            Text refusal = Text.tr("The token for metrics is missing or wrong.");
            ctx.status(HttpStatus.UNAUTHORIZED)
                    .header("WWW-Authenticate", "Bearer")
                    .json(Map.of("error", refusal.in(pages.language(ctx))));
        }
    }
}
