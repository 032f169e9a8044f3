package qilab.grader.report;

import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import org.jspecify.annotations.Nullable;
import qilab.grader.feedback.Evidence;
import qilab.grader.feedback.Problem;
import qilab.grader.feedback.Text;
import qilab.grader.feedback.Visible;

/**
 * A report as the JUnit XML that CI systems read: a test case for each check, named by its id. Skipped tests count as
 * success there, so work that was not graded also gets a case named {@code submission} that fails.
 */
public final class JunitReport {
    private final XMLStreamWriter xml;
    private final Report report;
    private final Locale language;

    private JunitReport(XMLStreamWriter xml, Report report, Locale language) {
        this.xml = xml;
        this.report = report;
        this.language = language;
    }

    /** The document declares UTF-8. */
    public static String render(Report report, Locale language) {
        StringWriter out = new StringWriter();
        try {
            XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(out);
            xml.writeStartDocument("UTF-8", "1.0");
            new JunitReport(xml, report, language).suite();
            xml.close();
        } catch (XMLStreamException impossible) {
            throw new IllegalStateException("Writing to memory failed", impossible);
        }
        return out + "\n";
    }

    private void suite() throws XMLStreamException {
        int ungraded = report.status() == Report.Status.GRADED ? 0 : 1;
        int errors = report.status() == Report.Status.GRADER_ERROR ? 1 : 0;
        open(0, "testsuites");
        open(1, "testsuite");
        attribute("name", report.exercise());
        attribute("tests", report.marked().size() + ungraded);
        attribute("failures", count(CheckResult.Status.FAILED) + ungraded - errors);
        attribute("errors", errors);
        attribute("skipped", count(CheckResult.Status.SKIPPED));
        attribute("time", 0);
        open(2, "properties");
        property("status", report.status().id());
        property("score", Objects.toString(report.score(), ""));
        property("maxScore", report.maxScore());
        close(2);
        if (ungraded > 0) {
            testCase("submission");
            List<String> problems =
                    report.problems().stream().map(this::describe).toList();
            verdict(
                    errors > 0 ? "error" : "failure",
                    problems.isEmpty() ? report.status().id() : problems.get(0),
                    problems);
            close(2);
        }
        for (CheckResult check : report.marked()) {
            check(check);
        }
        open(2, "system-out");
        Stream<String> advice = report.advice().stream()
                .map(found -> found.title().in(language) + "\n" + TextReport.details(found, language));
        content(Stream.concat(report.notes().stream().map(note -> note.in(language)), advice)
                .toList());
        close(1);
        close(0);
    }

    private void check(CheckResult check) throws XMLStreamException {
        String title = check.title().in(language) + " (" + check.score() + "/" + check.maxScore() + ")";
        String message = check.message() == null ? title : check.message().in(language);
        List<String> lines = new ArrayList<>(List.of(title));
        if (check.message() != null) {
            lines.add(place(check.file(), check.line()) + message);
        }
        check.evidence().stream()
                .filter(Evidence.Habit.class::isInstance)
                .forEach(habit -> lines.addAll(new TextEvidence(language).draw(habit)));
        if (check.hint() != null) {
            lines.add(Text.tr("Hint: {0}", check.hint()).in(language));
        }
        testCase(check.id());
        switch (check.status()) {
            case FAILED -> verdict("failure", message, lines);
            case SKIPPED -> verdict("skipped", message, List.of());
            case PASSED -> {
                open(3, "system-out");
                content(lines);
            }
        }
        close(2);
    }

    private String describe(Problem problem) {
        String code = problem.code() == null ? "" : "\n    " + problem.code();
        return place(problem.file(), problem.line()) + problem.message().in(language) + code;
    }

    private static String place(@Nullable String file, @Nullable Integer line) {
        return file == null || line == null ? "" : file + ":" + line + ": ";
    }

    private long count(CheckResult.Status status) {
        return report.marked().stream()
                .filter(check -> check.status() == status)
                .count();
    }

    private void testCase(String name) throws XMLStreamException {
        open(2, "testcase");
        attribute("classname", report.exercise());
        attribute("name", name);
        attribute("time", 0);
    }

    private void verdict(String element, String message, List<String> lines) throws XMLStreamException {
        open(3, element);
        attribute("message", message.lines().findFirst().orElse(""));
        content(lines);
    }

    private void property(String name, Object value) throws XMLStreamException {
        open(3, "property");
        attribute("name", name);
        attribute("value", value);
        xml.writeEndElement();
    }

    private void open(int depth, String element) throws XMLStreamException {
        xml.writeCharacters("\n" + "  ".repeat(depth));
        xml.writeStartElement(element);
    }

    private void close(int depth) throws XMLStreamException {
        xml.writeCharacters("\n" + "  ".repeat(depth));
        xml.writeEndElement();
    }

    private void attribute(String name, Object value) throws XMLStreamException {
        xml.writeAttribute(name, legal(value.toString()));
    }

    /** Fills the open element and ends it. */
    private void content(List<String> lines) throws XMLStreamException {
        xml.writeCharacters(
                lines.stream().flatMap(String::lines).map(JunitReport::legal).collect(Collectors.joining("\n")));
        xml.writeEndElement();
    }

    /** XML cannot hold most control characters, even escaped, and a student's exception message can. */
    private static String legal(String line) {
        return Visible.line(line).replace('\uFFFE', '\uFFFD').replace('\uFFFF', '\uFFFD');
    }
}
