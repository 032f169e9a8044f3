package qilab.web.handmark;

import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import qilab.grader.course.Exercise;
import qilab.grader.feedback.Text;
import qilab.web.gradebook.GradebookData;
import qilab.web.http.FormFields;
import qilab.web.http.Link;
import qilab.web.http.PageRenderer;
import qilab.web.http.RefusedForm;
import qilab.web.http.RefusedRequest;
import qilab.web.http.RouteAccess;
import qilab.web.http.Router;
import qilab.web.http.Routes;
import qilab.web.http.Visitor;
import qilab.web.mark.MarkedAttempt;
import qilab.web.mark.OwnMark;
import qilab.web.mark.TotalMark;

/** What a student reads: the rubric, and once they are published, their marks and the comments on their code. */
record OwnMarkingPage(GradebookData records, MarkingStores stores, PageRenderer pages) implements Routes {
    private static final int MOST_REASON_CHARACTERS = 2000;

    @Override
    public void addTo(Router routes) {
        routes.get(Link.OWN_MARKING.route(), ctx -> show(ctx, RefusedForm.NONE), RouteAccess.LEARNER);
        routes.post(
                Link.OWN_MARKING.route() + "/second-look",
                RefusedForm.showingAgain(this::ask, this::show),
                RouteAccess.LEARNER);
    }

    private void show(Context ctx, RefusedForm retry) {
        Exercise exercise = records.exercises().of(ctx);
        String account = Visitor.of(ctx).account();
        OwnMark own = own(account, exercise);
        Map<String, Object> model = new HashMap<>(Map.of("exercise", exercise, "own", own, "retry", retry));
        model.put("here", Link.OWN_MARKING.path(ctx, exercise.id()) + "?");
        model.put("saved", ctx.queryParam("saved") != null);
        if (own.total().byHand() != null) {
            model.put("remark", stores.points().remark(account, exercise.id()).text());
            model.put("attempts", commented(account, exercise, own.total()));
            stores.secondLooks().find(account, exercise.id()).ifPresent(request -> model.put("request", request));
        }
        pages.render(ctx, "handmark/own", model);
    }

    /** By their numbers, newest first: the attempt that was marked, and any other that has comments. */
    private Map<Integer, List<CommentedFile>> commented(String account, Exercise exercise, TotalMark total) {
        List<LineComment> comments = stores.comments().of(account, exercise.id()).stream()
                .filter(comment -> !comment.text().isEmpty())
                .toList();
        Map<Integer, List<CommentedFile>> attempts = new TreeMap<>(Comparator.reverseOrder());
        for (MarkedAttempt attempt : total.automatic().work()) {
            int number = attempt.number();
            if (number == total.given().attempt()
                    || comments.stream().anyMatch(comment -> comment.attempt() == number)) {
                attempts.put(
                        number,
                        CommentedFile.of(number, records.work().sources(attempt.id()), comments, NameMask.NONE));
            }
        }
        return attempts;
    }

    private void ask(Context ctx) {
        Exercise exercise = records.exercises().of(ctx);
        String account = Visitor.of(ctx).account();
        if (own(account, exercise).total().byHand() == null) {
            throw new RefusedRequest(
                    HttpStatus.CONFLICT, Text.tr("You can ask for a second look once your hand marks are published."));
        }
        String reason = FormFields.text(ctx, "reason", Text.tr("Reason"), MOST_REASON_CHARACTERS);
        if (reason.isEmpty()) {
            throw FormFields.mistake(Text.tr("Say what should be looked at again, and why."));
        }
        stores.secondLooks().ask(account, exercise.id(), reason);
        ctx.redirect(Link.OWN_MARKING.path(ctx, exercise.id()) + "?saved", HttpStatus.SEE_OTHER);
    }

    private OwnMark own(String account, Exercise exercise) {
        return Optional.ofNullable(
                        records.marks().own(account, List.of(exercise.id())).get(exercise.id()))
                .filter(own -> own.total().hasRubric())
                .orElseThrow(RefusedRequest::notFound);
    }
}
