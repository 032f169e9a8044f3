package qilab.web.study;

import com.fasterxml.jackson.databind.JsonNode;
import io.javalin.http.Context;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.BiConsumer;
import qilab.grader.Tracer;
import qilab.grader.course.Exercise;
import qilab.grader.intake.Submission;
import qilab.grader.report.CheckResult;
import qilab.grader.trace.Trace;
import qilab.grader.trace.TraceJson;
import qilab.web.http.Link;
import qilab.web.http.PageRenderer;
import qilab.web.http.RefusedRequest;
import qilab.web.http.RequestBodies;
import qilab.web.http.RouteAccess;
import qilab.web.http.Router;
import qilab.web.http.Routes;
import qilab.web.http.Visitor;
import qilab.web.submission.OfferedExercises;
import qilab.web.submission.PostedCode;
import qilab.web.submission.ProgramRuns;
import qilab.web.submission.SubmissionStore;

/** Traces of a program and of a failed check. A trace is limited as Run is, stores nothing, and is no attempt. */
public record TraceRoutes(OfferedExercises exercises, SubmissionStore submissions, ProgramRuns runs, PageRenderer pages)
        implements Routes {
    @Override
    public void addTo(Router routes) {
        routes.post(Link.EXERCISE.route() + "/replay", this::replay, RouteAccess.LEARNER);
        routes.post(Link.API_EXERCISE.route() + "/trace", this::forScript, RouteAccess.SCRIPT);
    }

    private void forScript(Context ctx) {
        Exercise exercise = exercises.of(ctx);
        PostedCode.requireKnownLanguage(ctx);
        JsonNode body = RequestBodies.json(ctx);
        if (body.hasNonNull("input") && !body.path("input").isTextual()) {
            throw RefusedRequest.badField("input");
        }
        Submission submission = PostedCode.in(body, exercises.intake(exercise));
        ofProgram(
                ctx,
                exercise,
                submission,
                body.path("input").asText(""),
                (asking, trace) -> asking.json(TraceJson.listing(trace, pages.language(asking))));
    }

    /** Runs the code that was graded, for a check of the report as its owner may see it now. */
    private void replay(Context ctx) {
        Exercise exercise = exercises.of(ctx);
        String account = Visitor.of(ctx).account();
        OptionalInt call = RequestBodies.index(ctx, "call");
        SubmissionStore.Graded attempt = submissions
                .find(
                        account,
                        exercise.id(),
                        RequestBodies.index(ctx, "attempt").orElse(0))
                .orElseThrow(RefusedRequest::notFound);
        CheckResult check = attempt.report().checks().stream()
                .filter(result -> result.id().equals(RequestBodies.field(ctx, "check")) && Tracer.replays(result))
                .findFirst()
                .orElseThrow(RefusedRequest::notFound);
        runs.start(
                ctx,
                exercise,
                "",
                (grader, run) ->
                        grader.tracer().check(exercise, Submission.of(attempt.sources()), check, call, run::isStopped),
                Tracer.STOPPED,
                (asking, trace) -> asking.json(Map.of("trace", forViewer(asking, exercise, trace))));
    }

    /** Traces the {@code main} that Run would start. */
    void ofProgram(
            Context ctx, Exercise exercise, Submission submission, String input, BiConsumer<Context, Trace> answer) {
        RunTarget.of(submission, exercise)
                .ifPresentOrElse(
                        target -> runs.start(
                                ctx,
                                exercise,
                                input.replace("\r\n", "\n"),
                                (grader, run) -> grader.tracer().main(target, submission, run),
                                Tracer.STOPPED,
                                answer),
                        () -> answer.accept(ctx, Trace.refused(RunTarget.NONE.problems())));
    }

    Map<String, Object> forViewer(Context ctx, Exercise exercise, Trace trace) {
        return TraceJson.forViewer(trace, exercises.board(exercise).orElse(null), pages.language(ctx));
    }
}
