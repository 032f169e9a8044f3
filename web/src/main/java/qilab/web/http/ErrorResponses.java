package qilab.web.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import io.javalin.http.HttpResponseException;
import io.javalin.http.HttpStatus;
import java.io.UncheckedIOException;
import java.net.URLEncoder;
import java.util.Map;
import java.util.Objects;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import qilab.grader.feedback.Text;
import qilab.grader.feedback.UsageException;
import qilab.web.db.StorageException;

/** Answers every failure with one sentence: as JSON to a script, and as a page to a person. */
record ErrorResponses(PageRenderer pages) {
    private static final Logger LOG = LoggerFactory.getLogger(ErrorResponses.class);
    private static final String RETRY_SECONDS = "5";

    void addTo(RoutesConfig routes) {
        routes.exception(RefusedRequest.class, this::answer);
        routes.exception(HttpResponseException.class, (e, ctx) -> answer(reworded(e, ctx), ctx));
        // A course on disk is read as it is asked for, so its author's mistake can turn up at any time.
        routes.exception(
                UsageException.class,
                (e, ctx) -> answer(new RefusedRequest(HttpStatus.SERVICE_UNAVAILABLE, e.text()), ctx));
        routes.exception(StorageException.class, (e, ctx) -> {
            LOG.error("The database failed", e);
            answer(new RefusedRequest(HttpStatus.SERVICE_UNAVAILABLE, e.text()), ctx);
        });
        routes.exception(UncheckedIOException.class, (e, ctx) -> {
            LOG.error(e.getMessage(), e);
            Text text = Text.tr(
                    "The server cannot use its disk, and its log says why. Keep your work, and tell whoever runs this site.");
            answer(new RefusedRequest(HttpStatus.SERVICE_UNAVAILABLE, text), ctx);
        });
        routes.exception(Exception.class, (e, ctx) -> {
            LOG.error("A request failed", e);
            Text text = Text.tr("qilab failed. This is our fault, and its log has the details.");
            answer(new RefusedRequest(HttpStatus.INTERNAL_SERVER_ERROR, text), ctx);
        });
    }

    /** Javalin's own refusals, in our words. */
    private static RefusedRequest reworded(HttpResponseException refusal, Context ctx) {
        HttpStatus status = HttpStatus.forStatus(refusal.getStatus());
        return switch (status) {
            case NOT_FOUND -> RefusedRequest.notFound();
            case CONTENT_TOO_LARGE -> RequestBodies.tooLarge(ctx);
            case METHOD_NOT_ALLOWED -> {
                String allowed = String.join(", ", refusal.getDetails().values());
                ctx.header("Allow", allowed);
                yield new RefusedRequest(status, Text.tr("This address takes only {0}.", allowed));
            }
            default -> new RefusedRequest(status, Text.tr("The request could not be read."));
        };
    }

    private void answer(RefusedRequest refusal, Context ctx) {
        RequestBodies.dropUnread(ctx);
        ctx.status(refusal.status());
        if (refusal.status() == HttpStatus.TOO_MANY_REQUESTS && !ctx.res().containsHeader("Retry-After")) {
            ctx.header("Retry-After", RETRY_SECONDS);
        }
        boolean nobody = refusal.status() == HttpStatus.UNAUTHORIZED;
        if (nobody) {
            ctx.header("WWW-Authenticate", "Bearer");
        }
        if (PageRenderer.wantsJson(ctx)) {
            ctx.json(Map.of("error", refusal.text().in(pages.language(ctx))));
        } else if (nobody && ctx.method().equals(HandlerType.GET)) {
            String page = ctx.path() + (ctx.queryString() == null ? "" : "?" + ctx.queryString());
            ctx.redirect(signIn(ctx, page), HttpStatus.SEE_OTHER);
        } else {
            // The page of a form that was refused may still have what was typed into it.
            String form = Objects.requireNonNullElse(ctx.header("Referer"), "").replaceFirst("^https?://[^/]*", "");
            pages.render(
                    ctx,
                    "http/error",
                    Map.of(
                            "status",
                            refusal.status().getCode(),
                            "text",
                            refusal.text(),
                            "signIn",
                            nobody ? signIn(ctx, form) : ""));
        }
    }

    private static String signIn(Context ctx, String next) {
        return Link.SIGN_IN.path(ctx) + "?next=" + URLEncoder.encode(next, UTF_8);
    }
}
