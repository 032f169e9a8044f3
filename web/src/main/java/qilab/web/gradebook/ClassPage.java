package qilab.web.gradebook;

import io.javalin.http.Context;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import qilab.grader.batch.SourceExport;
import qilab.grader.batch.download.PortableFileNames;
import qilab.grader.batch.summary.ClassSummary;
import qilab.grader.batch.summary.ClassTally;
import qilab.grader.batch.summary.ReportOutlines;
import qilab.grader.course.Exercise;
import qilab.grader.feedback.Source;
import qilab.web.history.SourceDownload;
import qilab.web.http.Link;
import qilab.web.http.PageRenderer;
import qilab.web.http.RouteAccess;
import qilab.web.http.Router;
import qilab.web.http.Routes;
import qilab.web.mark.MarkedAttempt;

/** How the class did on one exercise, from each student's counted attempt before any penalty or override. */
record ClassPage(GradebookData records, PageRenderer pages) implements Routes {
    @Override
    public void addTo(Router routes) {
        routes.get(Link.STAFF_EXERCISE.route(), this::show, RouteAccess.STAFF);
        routes.get(Link.STAFF_EXERCISE.route() + "/sources.zip", this::sources, RouteAccess.STAFF);
    }

    private void show(Context ctx) {
        Exercise exercise = records.exercises().of(ctx);
        List<GradebookData.Row> rows = records.rows(exercise);
        SortedMap<String, String> counting = new TreeMap<>();
        Map<String, String> accounts = new HashMap<>();
        int otherMaximum = 0;
        for (GradebookData.Row row : rows) {
            accounts.put(row.label(), row.student().id());
            MarkedAttempt counted = row.mark().counted();
            if (counted != null && counted.maxScore() != row.mark().maximum()) {
                otherMaximum++;
            } else if (counted != null) {
                counting.put(row.label(), counted.id());
            }
        }
        ClassSummary summary = summary(counting);
        pages.render(
                ctx,
                "gradebook/class",
                Map.of(
                        "exercise",
                        exercise,
                        "summary",
                        summary,
                        "students",
                        rows.size(),
                        "otherMaximum",
                        otherMaximum,
                        "accounts",
                        accounts,
                        "mean",
                        String.format(Locale.ROOT, "%.1f", summary.mean()),
                        "median",
                        String.format(Locale.ROOT, "%.1f", summary.median()),
                        "unsettled",
                        rows.stream()
                                .filter(row -> row.mark().unsettled() != null)
                                .toList()));
    }

    /**
     * A report is read only if it shows something new. The students come in order, so that report is also the one from
     * which the tally takes its example.
     *
     * @param submissions by student
     */
    private ClassSummary summary(SortedMap<String, String> submissions) {
        Map<String, String> outlines = records.work().outlines(List.copyOf(submissions.values()));
        ReportOutlines known = new ReportOutlines();
        ClassTally tally = new ClassTally();
        submissions.forEach((student, id) -> Optional.ofNullable(outlines.get(id))
                .flatMap(known::recall)
                .or(() -> records.work().report(id).map(known::learn))
                .ifPresent(report -> tally.add(student, report)));
        return tally.summary();
    }

    /** For a plagiarism detector: each student's counted attempt, or else their newest, laid out as {@code batch} does it. */
    private void sources(Context ctx) {
        Exercise exercise = records.exercises().of(ctx);
        List<Source> files = new ArrayList<>(inFolder(SourceExport.BASE_CODE, SourceExport.baseCode(exercise)));
        PortableFileNames folders = new PortableFileNames();
        for (GradebookData.Row row : records.rows(exercise)) {
            row.mark().shown().ifPresent(work -> {
                String folder =
                        folders.claim(row.student().login(), row.student().id());
                files.addAll(inFolder(
                        SourceExport.SOURCES + "/" + folder, records.work().sources(work.id())));
            });
        }
        String name = exercise.id().replaceAll("[^\\w.-]", "_") + "-sources.zip";
        ctx.header("Content-Disposition", "attachment; filename=\"" + name + "\"")
                .contentType("application/zip")
                .result(SourceDownload.zip(files));
    }

    private static List<Source> inFolder(String folder, List<Source> sources) {
        return SourceExport.sideBySide(sources).stream()
                .map(file -> new Source(folder + "/" + file.path(), file.text()))
                .toList();
    }
}
