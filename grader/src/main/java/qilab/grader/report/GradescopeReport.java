package qilab.grader.report;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Locale;
import qilab.grader.check.Hidden;
import qilab.grader.feedback.Text;

/** Gradescope's results.json. All output is marked as plain text, since Gradescope's default renders HTML. */
public final class GradescopeReport {
    private static final String VISIBLE = "visible";
    private static final String RELEASED = "after_published";

    private GradescopeReport() {}

    /** One line, with no line end. After a grader error it has no score, which Gradescope cannot take for a zero. */
    public static String render(Report report, Locale language) {
        Report view = report.forStudent();
        ObjectNode results = JsonNodeFactory.instance.objectNode();
        results.put("output", TextReport.opening(view, language))
                .put("output_format", "text")
                .put("test_output_format", "text")
                .put("test_name_format", "text")
                .put("stdout_visibility", "hidden");
        Integer score = report.score();
        if (score == null) {
            return results.toString();
        }
        results.put("score", score);
        ArrayNode tests = results.putArray("tests");
        for (CheckResult check : report.marked()) {
            CheckResult shown = view.checks().stream()
                    .filter(each -> each.id().equals(check.id()))
                    .findFirst()
                    .orElse(null);
            test(tests, shown == null ? check : shown, shown == null ? RELEASED : VISIBLE, language)
                    .put("score", check.score())
                    .put("max_score", check.maxScore());
            // Gradescope shows a test whole or not at all, so hidden details are a test of their own, without points.
            if (check.hidden() == Hidden.DETAILS && check.status() == CheckResult.Status.FAILED) {
                test(tests, check, RELEASED, language)
                        .put("name", Text.tr("{0} (details)", check.title()).in(language));
            }
        }
        report.advice()
                .ifPresent(advice -> test(tests, advice, VISIBLE, language).remove("status"));
        return results.toString();
    }

    private static ObjectNode test(ArrayNode tests, CheckResult check, String visibility, Locale language) {
        return tests.addObject()
                .put("name", check.title().in(language))
                .put("status", check.passed() ? "passed" : "failed")
                .put("output", TextReport.details(check, language))
                .put("visibility", visibility);
    }
}
