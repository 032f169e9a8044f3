package qilab.web.play;

import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import qilab.grader.Tracer;
import qilab.grader.check.Game;
import qilab.grader.course.BoardLayout;
import qilab.grader.course.Exercise;
import qilab.grader.feedback.Text;
import qilab.grader.feedback.UsageException;
import qilab.grader.intake.Submission;
import qilab.grader.play.PlayRequest;
import qilab.grader.play.PositionSeal;
import qilab.grader.play.Scene;
import qilab.grader.trace.TraceJson;
import qilab.web.assignment.TermsStore;
import qilab.web.draft.Draft;
import qilab.web.draft.DraftStore;
import qilab.web.http.Link;
import qilab.web.http.PageRenderer;
import qilab.web.http.RefusedRequest;
import qilab.web.http.RequestBodies;
import qilab.web.http.RouteAccess;
import qilab.web.http.Router;
import qilab.web.http.Routes;
import qilab.web.http.Visitor;
import qilab.web.submission.OfferedExercises;
import qilab.web.submission.ProgramRuns;

/** An exercise's board, and the requests behind it. They use the learner's draft, store nothing, and are no attempts. */
public record PlayPage(
        OfferedExercises exercises,
        DraftStore drafts,
        TermsStore terms,
        Players players,
        ProgramRuns runs,
        PageRenderer pages)
        implements Routes {
    private static final Logger LOG = LoggerFactory.getLogger(PlayPage.class);

    @Override
    public void addTo(Router routes) {
        routes.get(Link.EXERCISE.route() + "/play", this::show, RouteAccess.LEARNER);
        routes.post(Link.EXERCISE.route() + "/play/turn", this::turn, RouteAccess.LEARNER);
        routes.post(Link.EXERCISE.route() + "/play/trace", this::trace, RouteAccess.LEARNER);
    }

    private void show(Context ctx) {
        Exercise exercise = playable(ctx);
        Game game = withoutSecrets(exercise, () -> players.host().describe(exercise));
        pages.render(
                ctx,
                "play/play",
                Map.of(
                        "exercise", exercise,
                        "part", game.studentsPart(),
                        "players", game.players(),
                        "compares", compares(ctx, exercise)));
    }

    /** A page that asks whether the code has changed sends the fingerprint that it knows. */
    private void turn(Context ctx) {
        Exercise exercise = playable(ctx);
        String account = Visitor.of(ctx).account();
        Draft draft = drafts.current(account, exercise);
        if (draft.fingerprint().equals(RequestBodies.field(ctx, "known"))) {
            ctx.json(Map.of("unchanged", true));
            return;
        }
        PlayRequest request = request(ctx, exercise);
        BoardLayout board = exercises.board(exercise).orElseThrow();
        Scene scene = withoutSecrets(
                exercise,
                () -> players.play(
                        account, exercise, board, exercises.intake(exercise).fromSources(draft.sources()), request));
        Map<String, Object> json = SceneJson.of(scene, pages.language(ctx));
        json.put("board", board);
        json.put("code", draft.fingerprint());
        if (scene.position() != null) {
            PositionSeal.Contents contents = new PositionSeal.Contents(
                    scene.position(), scene.moves().stream().map(Scene.Move::id).toList());
            json.put("position", players.host().seal().seal(exercise, contents));
        }
        ctx.json(json);
    }

    private void trace(Context ctx) {
        Exercise exercise = playable(ctx);
        String account = Visitor.of(ctx).account();
        PlayRequest request = request(ctx, exercise);
        BoardLayout board = exercises.board(exercise).orElseThrow();
        Submission code = exercises
                .intake(exercise)
                .fromSources(drafts.current(account, exercise).sources());
        OptionalInt remark = RequestBodies.index(ctx, "remark");
        OptionalInt call = RequestBodies.index(ctx, "call");
        runs.start(
                ctx,
                exercise,
                "",
                (grader, unused) -> grader.games().trace(exercise, board, code, request, remark, call),
                Tracer.STOPPED,
                (asking, trace) ->
                        asking.json(Map.of("trace", TraceJson.forViewer(trace, board, pages.language(asking)))));
    }

    private PlayRequest request(Context ctx, Exercise exercise) {
        String sealed = RequestBodies.field(ctx, "position");
        if (sealed.isEmpty()) {
            return PlayRequest.start(
                    RequestBodies.index(ctx, "seed").orElseThrow(() -> RefusedRequest.badField("seed")),
                    compares(ctx, exercise));
        }
        PositionSeal.Contents contents = players.host()
                .seal()
                .open(exercise, sealed)
                .orElseThrow(() -> new RefusedRequest(
                        HttpStatus.GONE,
                        Text.tr("This game cannot go on, as the course or the server has changed. Start a new game.")));
        String move = RequestBodies.field(ctx, "move");
        if (!move.isEmpty() && !contents.moves().contains(move)) {
            throw RefusedRequest.badField("move");
        }
        return PlayRequest.at(contents.position(), move.isEmpty() ? null : move, compares(ctx, exercise));
    }

    private boolean compares(Context ctx, Exercise exercise) {
        return terms.rules(Visitor.of(ctx).account())
                .of(exercise.id())
                .assignment()
                .comparesPlay();
    }

    private Exercise playable(Context ctx) {
        Exercise exercise = exercises.of(ctx);
        if (!exercise.hasGame()) {
            throw new RefusedRequest(HttpStatus.NOT_FOUND, Text.tr("This exercise has no game to play."));
        }
        return exercise;
    }

    /** A mistake in a game may quote its code, so it goes to whoever runs the site. */
    private static <T> T withoutSecrets(Exercise exercise, Supplier<T> work) {
        try {
            return work.get();
        } catch (UsageException mistake) {
            LOG.error("{}: {}", exercise.id(), mistake.text().en());
            throw new RefusedRequest(
                    HttpStatus.SERVICE_UNAVAILABLE,
                    Text.tr("The course's game has a mistake. It is not your code's fault.")
                            .then(Text.tr("The details are in qilab's log.")));
        }
    }
}
