package qilab.web.submission;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.util.RawValue;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import qilab.grader.course.Exercise;
import qilab.grader.course.HalfPoints;
import qilab.grader.intake.Submission;
import qilab.grader.report.JsonReport;
import qilab.grader.report.Report;
import qilab.grader.report.TextReport;
import qilab.web.http.Link;
import qilab.web.http.PageRenderer;
import qilab.web.http.RefusedRequest;
import qilab.web.http.RequestBodies;
import qilab.web.http.RouteAccess;
import qilab.web.http.Router;
import qilab.web.http.Routes;
import qilab.web.http.Visitor;
import qilab.web.mark.MarkStore;
import qilab.web.mark.TotalMark;

/** Handing in for scripts and {@code qilab submit}. It leaves the editor's draft alone. */
public record SubmissionApi(
        OfferedExercises exercises,
        QueuedGrading handIn,
        HandInStore store,
        MarkStore marks,
        PageRenderer pages,
        Clock clock)
        implements Routes {
    private static final Pattern ID = Pattern.compile("[0-9a-f-]{36}");

    @Override
    public void addTo(Router routes) {
        routes.post(Link.API_EXERCISE.route() + "/submissions", this::submit, RouteAccess.SCRIPT);
        routes.get(Link.API_SUBMISSION.route(), this::show, RouteAccess.SCRIPT);
    }

    /** The clock is read once the whole body is here, so a request cannot be opened early and finished late. */
    private void submit(Context ctx) {
        JsonNode body = RequestBodies.json(ctx);
        Instant receivedAt = clock.instant();
        Exercise exercise = exercises.of(ctx);
        Submission submission = PostedCode.in(body, exercises.intake(exercise));
        Receipt receipt = handIn.accept(Visitor.of(ctx).account(), exercise, submission, receivedAt);
        ctx.header("Location", Link.API_SUBMISSION.path(ctx, receipt.id()));
        send(ctx.status(HttpStatus.ACCEPTED), json(receipt));
    }

    /** Another student's submission looks like one that does not exist. */
    private void show(Context ctx) {
        Visitor visitor = Visitor.of(ctx);
        Receipt receipt = Optional.of(ctx.pathParam("id"))
                .filter(ID.asMatchPredicate())
                .flatMap(store::find)
                .filter(found -> visitor.isStaff() || found.account().equals(visitor.account()))
                .orElseThrow(RefusedRequest::notFound);
        ObjectNode json = json(receipt);
        if (receipt.isDone()) {
            Report report = store.report(receipt, visitor.account());
            if ("text".equals(ctx.queryParam("format"))) {
                json.put("report", TextReport.render(report, pages.language(ctx)));
            } else {
                json.putRawValue("report", new RawValue(JsonReport.render(report, pages.language(ctx))));
            }
            mark(receipt, visitor).ifPresent(mark -> json.set("mark", json(mark)));
        }
        send(ctx, json);
    }

    /** Only where there is a rubric, and as much as this reader may see. */
    private Optional<TotalMark> mark(Receipt receipt, Visitor reader) {
        String exercise = receipt.exercise();
        if (marks.byHand().rubric(exercise).rubric().isEmpty()) {
            return Optional.empty();
        }
        return Optional.ofNullable(
                        marks.own(receipt.account(), List.of(exercise)).get(exercise))
                .map(own -> reader.isStaff() ? marks.total(receipt.account(), exercise) : own.total());
    }

    private static ObjectNode json(TotalMark mark) {
        HalfPoints byHand = mark.byHand();
        HalfPoints total = mark.points();
        return JsonNodeFactory.instance
                .objectNode()
                .put("automatic", mark.automatic().points())
                .put("automaticMax", mark.automatic().maxScore())
                .put("hand", byHand == null ? null : byHand.decimal())
                .put("handMax", mark.rubric().points().decimal())
                .put("total", total == null ? null : total.decimal())
                .put("totalMax", mark.maxScore().decimal());
    }

    private static ObjectNode json(Receipt receipt) {
        return JsonNodeFactory.instance
                .objectNode()
                .put("id", receipt.id())
                .put("exercise", receipt.exercise())
                .put("attempt", receipt.number())
                .put("receivedAt", receipt.receivedAt().toString())
                .put("state", receipt.state().name().toLowerCase(Locale.ROOT))
                .put("place", receipt.place() == 0 ? null : receipt.place())
                .putNull("report");
    }

    private static void send(Context ctx, ObjectNode json) {
        ctx.contentType("application/json; charset=utf-8").result(json.toString());
    }
}
