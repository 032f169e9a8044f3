package qilab.grader.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import qilab.grader.feedback.Evidence;
import qilab.grader.feedback.Problem;
import qilab.grader.feedback.Text;
import qilab.grader.feedback.Visible;

/** The report for a terminal. It uses no colour or escape code, so that it reads the same in a file or a pipe. */
public final class TextReport {
    public static final int WIDTH = 78;
    static final String INDENT = "      ";

    private final Locale language;
    private final List<String> lines = new ArrayList<>();

    private TextReport(Locale language) {
        this.language = language;
    }

    /** Lines, each with its line end. */
    public static String render(Report report, Locale language) {
        TextReport text = new TextReport(language);
        text.open(report);
        if (report.status() == Report.Status.GRADED) {
            report.marked().forEach(text::check);
            report.advice().ifPresent(text::advice);
        }
        text.gap();
        text.total(report);
        return text.joined();
    }

    /** What comes before the checks: the notes, and why they could not run. */
    static String opening(Report report, Locale language) {
        TextReport text = new TextReport(language);
        text.open(report);
        return text.joined().strip();
    }

    /** What stands below a check's title. */
    static String details(CheckResult check, Locale language) {
        TextReport text = new TextReport(language);
        text.explain(check);
        return text.joined().stripTrailing().stripIndent();
    }

    private String joined() {
        return lines.stream().map(line -> line.stripTrailing() + "\n").collect(Collectors.joining());
    }

    private void open(Report report) {
        report.notes().forEach(note -> paragraph(Text.tr("Note: {0}", note), ""));
        gap();
        if (report.status() != Report.Status.GRADED) {
            paragraph(heading(report.status()), "");
            report.problems().forEach(this::problem);
        }
    }

    private static Text heading(Report.Status status) {
        return switch (status) {
            case COMPILE_ERROR -> Text.tr("The code does not compile, so no check could run.");
            case REJECTED -> Text.tr("This submission cannot be graded.");
            default -> Text.tr("The grading did not finish.");
        };
    }

    private void problem(Problem problem) {
        gap();
        if (problem.file() != null) {
            lines.add(location(problem.file(), problem.line()));
        }
        if (problem.code() != null) {
            lines.add(INDENT + "> " + problem.code());
        }
        paragraph(problem.message(), INDENT);
        if (problem.detail() != null) {
            paragraph(Text.plain("javac: " + problem.detail()), INDENT);
        }
    }

    private void check(CheckResult check) {
        Text verdict =
                switch (check.status()) {
                    case PASSED -> Text.tr("PASS");
                    case FAILED -> Text.tr("FAIL");
                    case SKIPPED -> Text.tr("SKIP");
                };
        row(verdict.in(language) + "  " + check.title().in(language), check.score() + "/" + check.maxScore());
        explain(check);
        if (check.status() == CheckResult.Status.FAILED) {
            gap();
        }
    }

    private void advice(CheckResult advice) {
        gap();
        paragraph(advice.title(), "");
        explain(advice);
    }

    private void explain(CheckResult check) {
        if (check.message() != null) {
            paragraph(check.message(), INDENT);
        }
        boolean traced = false;
        for (Evidence evidence : check.evidence()) {
            traced |= evidence instanceof Evidence.Trace;
            new TextEvidence(language).draw(evidence).forEach(line -> lines.add(INDENT + line));
        }
        if (check.file() != null && !traced) {
            lines.add(INDENT
                    + Text.tr("See {0}.", location(check.file(), check.line())).in(language));
        }
        if (check.hint() != null) {
            paragraph(Text.tr("Hint: {0}", check.hint()), INDENT);
        }
    }

    private void total(Report report) {
        Integer score = report.score();
        Text isolation = report.isolation().equals("os")
                ? Text.tr("isolation: os")
                : Text.tr("isolation: jvm; see qilab doctor");
        row(
                Text.tr("{0} (Java {1}, {2})", report.exercise(), report.java(), isolation)
                        .in(language),
                (score == null ? Text.tr("No score") : Text.tr("Score {0}/{1}", score, report.maxScore()))
                        .in(language));
    }

    /** As editors and terminals make links of it. */
    private static String location(String file, @Nullable Integer line) {
        return Visible.line(file) + (line == null ? "" : ":" + line);
    }

    private void row(String left, String right) {
        lines.add(TerminalLayout.padded(left + " ", WIDTH - TerminalLayout.width(right)) + right);
    }

    private void paragraph(Text text, String indent) {
        text.in(language)
                .lines()
                .flatMap(line -> TerminalLayout.wrapped(Visible.line(line), WIDTH - indent.length()).stream())
                .forEach(line -> lines.add(indent + line));
    }

    private void gap() {
        if (!lines.isEmpty() && !lines.get(lines.size() - 1).isEmpty()) {
            lines.add("");
        }
    }
}
