package qilab.web.gradebook;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.time.Clock;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import qilab.grader.batch.sheet.ColumnInDoubt;
import qilab.grader.batch.sheet.FilledSheet;
import qilab.grader.batch.sheet.MarkSheet;
import qilab.grader.batch.sheet.MarkSource;
import qilab.grader.batch.sheet.StudentMark;
import qilab.grader.batch.sheet.StudentMark.WorkState;
import qilab.grader.batch.summary.ClassTally;
import qilab.grader.course.Exercise;
import qilab.grader.course.HalfPoints;
import qilab.grader.feedback.Text;
import qilab.grader.feedback.UsageException;
import qilab.grader.intake.LegacyDecoder;
import qilab.web.account.Account;
import qilab.web.http.Link;
import qilab.web.http.PageRenderer;
import qilab.web.http.RecentUploads;
import qilab.web.http.RefusedRequest;
import qilab.web.http.RequestBodies;
import qilab.web.http.RouteAccess;
import qilab.web.http.Router;
import qilab.web.http.Routes;
import qilab.web.mark.Mark;
import qilab.web.mark.MarkedAttempt;
import qilab.web.mark.TotalMark;

/** Fills in a Moodle or Canvas sheet with one exercise's marks. The sheet is never written to disk. */
record SheetPage(GradebookData records, RecentUploads uploads, Clock clock, PageRenderer pages) implements Routes {
    @Override
    public void addTo(Router routes) {
        routes.postEvenIfArchived(Link.STAFF_EXERCISE.route() + "/sheet", this::fill, RouteAccess.STAFF);
    }

    /** The answer holds the filled sheet and what to look at before uploading it, or else asks for the column. */
    private void fill(Context ctx) throws IOException {
        Exercise exercise = records.exercises().of(ctx);
        RequestBodies.Upload file =
                RequestBodies.upload(ctx, "file").orElseGet(() -> earlier(ctx, RequestBodies.field(ctx, "upload")));
        String column = RequestBodies.field(ctx, "column").strip();
        Map<String, Object> model = new HashMap<>();
        List<String> choices;
        try {
            MarkSheet sheet = MarkSheet.read(
                    file.name(),
                    file.content(),
                    new LegacyDecoder(null, ""),
                    column.isEmpty() ? null : column,
                    MarkSheet.clues(exercise));
            List<GradebookData.Row> rows = records.rows(exercise);
            FilledSheet filled =
                    sheet.fill(MarkSource.CLASSROOM, marks(rows, sheet.takesComments()), pages.language(ctx));
            model.put("filled", filled);
            model.put("content", Base64.getEncoder().encodeToString(filled.csv().getBytes(UTF_8)));
            model.put("early", rows.stream().anyMatch(row -> records.withholds(row.mark(), clock.instant())));
            model.put(
                    "unpublished",
                    rows.stream()
                            .map(GradebookData.Row::total)
                            .anyMatch(total ->
                                    total.byHand() != null && !total.marking().published()));
            choices = sheet.otherColumns();
        } catch (ColumnInDoubt doubt) {
            model.put("doubt", doubt.reason());
            choices = doubt.choices();
        } catch (UsageException mistake) {
            throw new RefusedRequest(HttpStatus.BAD_REQUEST, mistake.text());
        }
        model.put("here", Link.STAFF_EXERCISE.path(ctx, exercise.id()) + "?");

        model.put("exercise", exercise);
        model.put("choices", choices);
        model.put("upload", choices.isEmpty() ? "" : uploads.keep(ctx, file));
        pages.render(ctx, "gradebook/sheet", model);
    }

    private RequestBodies.Upload earlier(Context ctx, String key) {
        return uploads.find(ctx, key)
                .orElseThrow(
                        () -> new RefusedRequest(
                                HttpStatus.BAD_REQUEST,
                                key.isEmpty()
                                        ? Text.tr("Choose the sheet to fill in.")
                                        : Text.tr(
                                                "The site no longer has that sheet. Choose the file again on the exercise's page.")));
    }

    /** Everyone, since a student without a mark may be another's namesake, and their row needs its reason. */
    private List<StudentMark> marks(List<GradebookData.Row> rows, boolean withFaults) {
        List<StudentMark> marks = new ArrayList<>();
        for (GradebookData.Row row : rows) {
            Account student = row.student();
            HalfPoints points = row.total().points();
            marks.add(new StudentMark(
                    row.label(),
                    student.name(),
                    student.login(),
                    student.email(),
                    state(row.total()),
                    points == null ? null : points.decimal(),
                    row.total().maxScore().decimal(),
                    withFaults ? faults(row) : List.of()));
        }
        for (Account student : records.accounts().students()) {
            if (!student.active()) {
                marks.add(new StudentMark(
                        student.login() + " " + student.name(),
                        student.name(),
                        student.login(),
                        student.email(),
                        WorkState.DEACTIVATED,
                        null,
                        0,
                        List.of()));
            }
        }
        return marks;
    }

    private static WorkState state(TotalMark total) {
        Mark mark = total.automatic();
        if (mark.points() != null && total.awaitsMarking()) {
            return WorkState.UNMARKED;
        }
        MarkedAttempt unsettled = mark.unsettled();
        if (unsettled != null && !mark.isOverridden()) {
            return unsettled.isGraderError() ? WorkState.GRADER_ERROR : WorkState.WAITING;
        }
        return mark.points() == null ? WorkState.NOTHING_HANDED_IN : WorkState.GRADED;
    }

    private List<Text> faults(GradebookData.Row row) {
        List<Text> faults = new ArrayList<>();
        MarkedAttempt counted = row.mark().counted();
        if (counted != null && !row.mark().isOverridden()) {
            records.work()
                    .report(counted.id())
                    .map(report -> row.mark().terms().visible(report, clock.instant()))
                    .ifPresent(report -> faults.addAll(
                            new ClassTally().add(row.label(), report).faults()));
            if (row.mark().penalty() > 0) {
                faults.add(Text.tr("Late: −{0}%", row.mark().penalty()));
            }
        }
        return faults;
    }
}
