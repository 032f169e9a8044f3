package qilab.web.lti;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.openid.connect.sdk.Nonce;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.util.List;
import java.util.Map;
import java.util.Set;
import qilab.grader.Grader;
import qilab.grader.course.Exercise;
import qilab.grader.course.HalfPoints;
import qilab.grader.feedback.Text;
import qilab.grader.report.CheckResult;
import qilab.web.http.Link;
import qilab.web.http.PageRenderer;
import qilab.web.http.RefusedForm;
import qilab.web.http.RefusedRequest;
import qilab.web.http.RemoteClient;
import qilab.web.http.RequestBodies;
import qilab.web.http.RouteAccess;
import qilab.web.http.Router;
import qilab.web.http.Routes;
import qilab.web.http.SchoolClass;
import qilab.web.http.Visitor;
import qilab.web.submission.OfferedExercises;

/** Deep linking: staff pick exercises, and the LMS makes an activity with a grade of each. */
record ExercisePicker(
        LtiStores stores, OfferedExercises exercises, Grader grader, ToolKey key, LmsFrames frames, PageRenderer pages)
        implements Routes {
    static HeldLaunches launches(LtiStores stores) {
        return new HeldLaunches(stores, "lti-picker");
    }

    @Override
    public void addTo(Router routes) {
        routes.get(Link.LMS_PICKER.route(), ctx -> show(ctx, RefusedForm.NONE), RouteAccess.STAFF);
        routes.post(Link.LMS_PICKER.route(), RefusedForm.showingAgain(this::pick, this::show), RouteAccess.STAFF);
    }

    private void show(Context ctx, RefusedForm retry) {
        Launch launch = launch(ctx);
        String self = Link.LMS_PICKER.path(ctx, ctx.pathParam("secret"));
        pages.render(
                ctx,
                "lti/picker",
                Map.of(
                        "exercises",
                        exercises.all().exercises(),
                        "several",
                        takesSeveral(launch),
                        "retry",
                        retry,
                        "self",
                        self,
                        "here",
                        self + "?"));
    }

    private void pick(Context ctx) {
        Launch launch = launch(ctx);
        boolean cancelled = !RequestBodies.field(ctx, "cancel").isEmpty();
        List<String> ids = cancelled ? List.of() : RequestBodies.fields(ctx, LtiNames.EXERCISE);
        List<Exercise> picked = exercises.all().exercises().stream()
                .filter(one -> ids.contains(one.id()))
                .toList();
        if (picked.isEmpty() && !cancelled) {
            throw new RefusedRequest(HttpStatus.BAD_REQUEST, Text.tr("Pick an exercise first."));
        } else if (picked.size() < Set.copyOf(ids).size() || (picked.size() > 1 && !takesSeveral(launch))) {
            throw RefusedRequest.badField(LtiNames.EXERCISE);
        }
        JsonNode data = launch.deepLinking().path("data");
        String token = key.sign(
                launch.platform(),
                new JWTClaimsSet.Builder()
                        .audience(launch.platform().issuer())
                        .claim("nonce", new Nonce().getValue())
                        .claim(LtiNames.CLAIM + "deployment_id", launch.deployment())
                        .claim(LtiNames.CLAIM + "version", LtiNames.VERSION)
                        .claim(LtiNames.CLAIM + "message_type", "LtiDeepLinkingResponse")
                        .claim(
                                LtiNames.DEEP_LINKING + "data",
                                data.isMissingNode() ? null : new ObjectMapper().convertValue(data, Object.class))
                        .claim(
                                LtiNames.DEEP_LINKING + "content_items",
                                picked.stream().map(one -> item(ctx, one)).toList()));
        frames.answer(ctx, launches(stores).end(ctx), token);
    }

    private Map<String, Object> item(Context ctx, Exercise exercise) {
        int points =
                grader.checks(exercise).stream().mapToInt(CheckResult::maxScore).sum();
        return Map.of(
                "type", "ltiResourceLink",
                "title", exercise.title().in(pages.language(ctx)),
                "url", Link.LTI_LAUNCH.at(RemoteClient.of(ctx).origin()),
                "custom", Map.of(LtiNames.EXERCISE, exercise.id()),
                "lineItem",
                        Map.of(
                                "scoreMaximum",
                                HalfPoints.whole(Math.max(1, points))
                                        .plus(exercise.rubric().points())
                                        .decimal()));
    }

    /** Only for the class and the person that it was made for. */
    private Launch launch(Context ctx) {
        Launch launch = launches(stores).find(ctx);
        boolean ours = stores.courses()
                        .find(launch.platform().issuer(), launch.contextId())
                        .filter(course ->
                                course.classId().equals(SchoolClass.of(ctx).id()))
                        .isPresent()
                && stores.identities()
                        .of(launch)
                        .filter(identity ->
                                identity.account().equals(Visitor.of(ctx).account()))
                        .isPresent();
        if (!ours) {
            throw RefusedRequest.notFound();
        }
        return launch;
    }

    private static boolean takesSeveral(Launch launch) {
        return launch.deepLinking().path("accept_multiple").asBoolean(true);
    }
}
