package qilab.web.gradebook;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Map.entry;

import io.javalin.http.Context;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import qilab.grader.course.Exercise;
import qilab.grader.course.HalfPoints;
import qilab.web.account.Account;
import qilab.web.http.FormFields;
import qilab.web.http.Link;
import qilab.web.http.PageRenderer;
import qilab.web.http.RouteAccess;
import qilab.web.http.Router;
import qilab.web.http.Routes;
import qilab.web.mark.Mark;
import qilab.web.mark.MarkTable;
import qilab.web.mark.MarkedAttempt;
import qilab.web.mark.TotalMark;
import qilab.web.submission.OfferedExercises;

/** Students by exercises, as a page and as CSV. */
record GradebookPage(GradebookData records, Supplier<LmsMarks> lms, PageRenderer pages) implements Routes {
    private static final int PER_PAGE = 100;

    @Override
    public void addTo(Router routes) {
        routes.get(Link.GRADEBOOK.route(), this::show, RouteAccess.STAFF);
        routes.get(Link.GRADEBOOK.route() + ".csv", this::csv, RouteAccess.STAFF);
    }

    private void show(Context ctx) {
        StudentFilter search = StudentFilter.in(ctx);
        List<Account> all = records.accounts().students();
        List<Account> found = search.among(all);
        int last = Math.max(1, (found.size() + PER_PAGE - 1) / PER_PAGE);
        int page = Math.min(FormFields.page(ctx), last);
        List<Account> shown = found.subList((page - 1) * PER_PAGE, Math.min(found.size(), page * PER_PAGE));
        OfferedExercises.Catalogue course = records.exercises().all();
        MarkTable book =
                records.marks().ofStudents(shown.stream().map(Account::id).toList());
        List<String> columns = GradebookCsv.columns(course.ids(), book);
        List<String> served = course.exercises().stream().map(Exercise::id).toList();
        LmsMarks sent = lms.get();
        List<Row> rows = shown.stream()
                .map(student -> row(ctx, student, columns, served, book, sent))
                .toList();
        pages.render(
                ctx,
                "gradebook/book",
                Map.ofEntries(
                        entry("course", course),
                        entry("others", columns.subList(served.size(), columns.size())),
                        entry("book", book),
                        entry("rows", rows),
                        entry("lms", sent),
                        entry("sent", sent.summary(all)),
                        entry("search", search),
                        entry("sections", Account.sections(all)),
                        entry("found", found.size()),
                        entry("nobody", all.isEmpty()),
                        entry("page", page),
                        entry("last", last)));
    }

    private void csv(Context ctx) throws IOException {
        StringBuilder csv = new StringBuilder();
        GradebookCsv.write(
                csv,
                StudentFilter.in(ctx).among(records.accounts().students()),
                records.exercises().all().ids(),
                records.marks().ofCourse());
        ctx.header("Content-Disposition", "attachment; filename=\"gradebook.csv\"")
                .contentType("text/csv; charset=utf-8")
                .result(csv.toString().getBytes(UTF_8));
    }

    /** @param served the exercises that have pages */
    private static Row row(
            Context ctx, Account student, List<String> exercises, List<String> served, MarkTable book, LmsMarks sent) {
        List<Cell> cells = new ArrayList<>();
        List<HalfPoints> marks = new ArrayList<>();
        for (String exercise : exercises) {
            TotalMark both = book.total(student.id(), exercise);
            Mark mark = both.automatic();
            Integer points = mark.points();
            Optional.ofNullable(both.soFar()).ifPresent(marks::add);
            String lms = sent.flag(student, exercise, points != null);
            String held = sent.held(student, exercise);
            cells.add(new Cell(
                    served.contains(exercise) ? Link.STUDENT_WORK.path(ctx, exercise, student.id()) : null,
                    points == null ? "–" : points.toString(),
                    flag(mark),
                    both.hasRubric() ? null : lms,
                    held));
            if (both.hasRubric()) {
                boolean opens = served.contains(exercise)
                        && both.isMarkable()
                        && !both.marking().anonymous();
                String link = opens ? Link.MARKING.path(ctx, exercise) + "?open=" + student.id() : null;
                cells.add(new Cell(link, Objects.toString(both.byHand(), "–"), handFlag(both), null, held));
                cells.add(new Cell(null, Objects.toString(both.points(), "–"), null, lms, held));
            }
        }
        String total =
                marks.stream().reduce(HalfPoints::plus).map(String::valueOf).orElse("–");
        return new Row(student, cells, total);
    }

    /** The most pressing thing to know of a mark, as the key of its message. */
    private static @Nullable String flag(Mark mark) {
        MarkedAttempt unsettled = mark.unsettled();
        if (mark.isOverridden()) {
            return "flag.override";
        } else if (unsettled != null) {
            return "flag." + unsettled.status();
        } else if (mark.isConverted() && !mark.isLate()) {
            return "flag.converted";
        }
        return mark.isLate() ? "flag.late" : null;
    }

    private static @Nullable String handFlag(TotalMark mark) {
        if (!mark.doubts().isEmpty()) {
            return "flag.changed";
        } else if (mark.awaitsMarking()) {
            return "flag.unmarked";
        }
        return mark.handPenalty() > 0 ? "flag.late" : null;
    }

    record Row(Account student, List<Cell> cells, String total) {}

    /** @param sent the key of what to say of the LMS, which has {@code held} */
    record Cell(
            @Nullable String link,
            String points,
            @Nullable String flag,
            @Nullable String sent,
            String held) {}
}
