package qilab.grader.report.html;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import qilab.grader.feedback.Evidence;
import qilab.grader.report.CheckResult;
import qilab.grader.report.Report;
import qilab.grader.report.RunResult;

/**
 * A report as HTML. Nothing in it needs a script, and a fragment has no inline style, so it suits a strict content
 * security policy. Whatever points at the source carries {@code data-line} and {@code data-file}.
 */
public final class HtmlReport {
    private static final Templates TEMPLATES = new Templates("qilab/grader/report/html/");
    private static final String STYLESHEET = TEMPLATES.file("theme.css") + TEMPLATES.file("report.css");

    private HtmlReport() {}

    /** The colours, the type and the rules that a page with a fragment needs. */
    public static String stylesheet() {
        return STYLESHEET;
    }

    /** One element, whose headings start at level 2. */
    public static String fragment(Report report, Locale language) {
        // While something is still wrong, the pictures of passed checks come last, so that they do not bury it.
        Predicate<CheckResult> deferred = check -> check.passed()
                && !report.fullMarks()
                && check.evidence().stream().noneMatch(Evidence.Habit.class::isInstance);
        List<Row> rows = Stream.concat(report.marked().stream(), report.advice().stream())
                .map(check -> new Row(check, deferred.test(check) ? List.of() : Drawing.all(check)))
                .toList();
        List<Drawing> last = report.checks().stream()
                .filter(deferred)
                .flatMap(check -> Drawing.all(check).stream())
                .toList();
        long passed = report.marked().stream().filter(CheckResult::passed).count();
        return TEMPLATES.render(
                "report", language, Map.of("report", report, "rows", rows, "passed", passed, "last", last));
    }

    /** What came of running {@code main}, in the same dress. */
    public static String fragment(RunResult run, Locale language) {
        return TEMPLATES.render("run", language, Map.of("run", run, "output", CharacterGrid.html(run.output())));
    }

    /** A whole page that loads nothing, so it can be mailed or put into a learning platform. */
    public static String page(Report report, Locale language, String student) {
        return TEMPLATES.render(
                "page",
                language,
                Map.of(
                        "student",
                        student,
                        "exercise",
                        report.exercise(),
                        "stylesheet",
                        STYLESHEET,
                        "fragment",
                        fragment(report, language)));
    }

    record Row(CheckResult check, List<Drawing> drawings) {}

    /** @param kind the fragment of evidence.html that draws {@code view} */
    record Drawing(String kind, Object view) {
        static List<Drawing> all(CheckResult check) {
            return check.evidence().stream().map(Drawing::of).toList();
        }

        static Drawing of(Evidence evidence) {
            if (evidence instanceof Evidence.Diff diff) {
                return new Drawing("diff", DiffView.of(diff));
            } else if (evidence instanceof Evidence.Trace trace) {
                return new Drawing("trace", trace.frames());
            } else if (evidence instanceof Evidence.Excerpt excerpt) {
                return new Drawing("excerpt", excerpt);
            } else if (evidence instanceof Evidence.Board board) {
                return new Drawing("board", BoardView.of(board));
            } else if (evidence instanceof Evidence.HeatMap map) {
                return new Drawing("heat", HeatMapView.of(map));
            } else if (evidence instanceof Evidence.Bars bars) {
                return new Drawing("bars", BarsView.of(bars));
            } else if (evidence instanceof Evidence.Habit habit) {
                return new Drawing("habit", HabitView.of(habit));
            }
            throw new IllegalArgumentException("No drawing for " + evidence.getClass());
        }
    }
}
