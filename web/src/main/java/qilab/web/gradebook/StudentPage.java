package qilab.web.gradebook;

import static java.util.Map.entry;

import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.time.Clock;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToIntFunction;
import qilab.grader.course.Exercise;
import qilab.grader.feedback.Text;
import qilab.grader.feedback.UsageException;
import qilab.grader.report.html.HtmlReport;
import qilab.web.account.Account;
import qilab.web.assignment.AssignmentStore;
import qilab.web.assignment.CourseTimes;
import qilab.web.assignment.RulesForm;
import qilab.web.audit.StaffEdit;
import qilab.web.history.HistoryPages;
import qilab.web.history.SourceDownload;
import qilab.web.http.FormFields;
import qilab.web.http.FormVersion;
import qilab.web.http.Link;
import qilab.web.http.PageRenderer;
import qilab.web.http.RefusedForm;
import qilab.web.http.RefusedRequest;
import qilab.web.http.RequestBodies;
import qilab.web.http.Role;
import qilab.web.http.RouteAccess;
import qilab.web.http.Router;
import qilab.web.http.Routes;
import qilab.web.http.Visitor;
import qilab.web.mark.Mark;
import qilab.web.mark.MarkedAttempt;
import qilab.web.mark.ReviewStore;
import qilab.web.mark.TotalMark;

/**
 * One student's work on one exercise: every attempt with its code and whole report, and what staff may add.
 *
 * @param points what an exercise is out of, for an override while no student has a score
 */
record StudentPage(
        GradebookData records,
        AssignmentStore assignments,
        ReviewStore reviews,
        ToIntFunction<Exercise> points,
        Clock clock,
        PageRenderer pages)
        implements Routes {
    private static final String PATH = Link.STUDENT_WORK.route();
    private static final int MOST_REASON_CHARACTERS = 1000;
    private static final int MOST_COMMENT_CHARACTERS = 10_000;

    @Override
    public void addTo(Router routes) {
        routes.get(PATH, ctx -> show(ctx, RefusedForm.NONE), RouteAccess.STAFF);
        routes.get(PATH + "/download", this::download, RouteAccess.STAFF);
        routes.post(PATH + "/override", RefusedForm.showingAgain(this::override, this::show), RouteAccess.STAFF);
        routes.post(PATH + "/comment", RefusedForm.showingAgain(this::comment, this::show), RouteAccess.STAFF);
        routes.post(PATH + "/extension", RefusedForm.showingAgain(this::extend, this::show), RouteAccess.STAFF);
    }

    private void show(Context ctx, RefusedForm retry) {
        StudentWork subject = subject(ctx);
        Mark mark = subject.mark();
        Map<String, Object> model = new HashMap<>(Map.ofEntries(
                entry("exercise", subject.exercise()),
                entry("student", subject.student()),
                entry("base", subject.path(ctx)),
                entry("mark", mark),
                entry("total", subject.total()),
                entry("withheld", mark.terms().hasRevealTime() && records.withholds(mark, clock.instant())),
                entry("maximum", shownMaximum(subject)),
                entry("times", new CourseTimes(mark.terms().zone())),
                entry("retry", retry),
                entry("saved", ctx.queryParam("saved") != null)));
        if (!retry.equals(RefusedForm.NONE)) {
            model.put("here", subject.path(ctx) + "?");
        }
        chosen(ctx, mark).ifPresent(work -> {
            model.put("chosen", work);
            model.put("sources", HistoryPages.Listing.of(records.work().sources(work.id())));
            records.work()
                    .report(work.id())
                    .ifPresent(report -> model.put("report", HtmlReport.fragment(report, pages.language(ctx))));
        });
        pages.render(ctx, "gradebook/student", model);
    }

    private void download(Context ctx) {
        StudentWork subject = subject(ctx);
        MarkedAttempt work = chosen(ctx, subject.mark()).orElseThrow(RefusedRequest::notFound);
        SourceDownload.send(ctx, subject.exercise(), records.work().sources(work.id()));
    }

    private void override(Context ctx) {
        StudentWork subject = subject(ctx);
        int maxScore = maximum(subject);
        Integer mark = RequestBodies.field(ctx, "remove").isEmpty()
                ? FormFields.number(ctx, "points", Text.tr("Mark"), 0, maxScore)
                : null;
        String reason = FormFields.text(ctx, "reason", Text.tr("Reason"), MOST_REASON_CHARACTERS);
        if (RequestBodies.field(ctx, "remove").isEmpty() && (mark == null || reason.isEmpty())) {
            throw FormFields.mistake(Text.tr("An override needs a mark and a reason."));
        }
        reviews.override(subject.edit(ctx, "override"), mark, maxScore, reason);
        saved(ctx, subject);
    }

    private void comment(Context ctx) {
        StudentWork subject = subject(ctx);
        String comment = FormFields.text(ctx, "comment", Text.tr("Comment"), MOST_COMMENT_CHARACTERS);
        reviews.comment(subject.edit(ctx, "comment"), comment);
        saved(ctx, subject);
    }

    private void extend(Context ctx) {
        StudentWork subject = subject(ctx);
        assignments.extend(
                subject.edit(ctx, "extension"),
                new RulesForm(ctx).extension(subject.mark().terms()));
        saved(ctx, subject);
    }

    /** What an override is out of. */
    private int maximum(StudentWork subject) {
        return records.marks().maxima().hasScores(subject.exercise().id())
                ? subject.mark().maximum()
                : points.applyAsInt(subject.exercise());
    }

    /** The page also opens while the checks have a mistake. Saving an override then names it. */
    private int shownMaximum(StudentWork subject) {
        try {
            return maximum(subject);
        } catch (UsageException brokenChecks) {
            return subject.mark().maximum();
        }
    }

    private StudentWork subject(Context ctx) {
        Exercise exercise = records.exercises().of(ctx);
        Account student = records.accounts()
                .find(ctx.pathParam("account"))
                .filter(account -> account.role() == Role.STUDENT)
                .orElseThrow(RefusedRequest::notFound);
        return new StudentWork(exercise, student, records.marks().total(student.id(), exercise.id()));
    }

    /** The attempt that the query names, or else the one that counts, or else the newest. */
    private static Optional<MarkedAttempt> chosen(Context ctx, Mark mark) {
        String number = ctx.queryParam("attempt");
        if (number == null) {
            return mark.shown();
        }
        return Optional.of(mark.work().stream()
                .filter(work -> String.valueOf(work.number()).equals(number))
                .findFirst()
                .orElseThrow(RefusedRequest::notFound));
    }

    private static void saved(Context ctx, StudentWork subject) {
        ctx.redirect(subject.path(ctx) + "?saved", HttpStatus.SEE_OTHER);
    }

    private record StudentWork(Exercise exercise, Account student, TotalMark total) {
        Mark mark() {
            return total.automatic();
        }

        StaffEdit edit(Context ctx, String form) {
            return new StaffEdit(Visitor.of(ctx).account(), student.id(), exercise.id(), FormVersion.in(ctx, form));
        }

        String path(Context ctx) {
            return Link.STUDENT_WORK.path(ctx, exercise.id(), student.id());
        }
    }
}
