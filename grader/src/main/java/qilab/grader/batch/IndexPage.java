package qilab.grader.batch;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import qilab.grader.batch.download.DownloadLayout;
import qilab.grader.batch.summary.ClassSummary;
import qilab.grader.report.html.HtmlReport;
import qilab.grader.report.html.Templates;
import qilab.grader.similarity.ClassSimilarity;
import qilab.grader.similarity.SimilarityHtml;

/** The instructor's page. It loads nothing, and the only script that may run in it is the one that sorts the table. */
final class IndexPage {
    private static final Templates TEMPLATES = new Templates("qilab/grader/batch/");

    private IndexPage() {}

    static String render(BatchResults results, Locale language) {
        ClassSummary summary = results.summary();
        // A browser hashes the script after it has normalised the line ends.
        String script = TEMPLATES.file("sort.js").replace("\r", "");
        Map<String, Object> model = new HashMap<>();
        model.put("results", results);
        model.put("summary", summary);
        model.put("mean", TerminalOverview.decimal(summary.mean()));
        model.put("median", TerminalOverview.decimal(summary.median()));
        model.put(
                "tallest",
                summary.histogram().stream()
                        .mapToInt(ClassSummary.Bin::students)
                        .reduce(1, Math::max));
        model.put(
                "links",
                results.rows().stream().collect(Collectors.toMap(StudentResult::student, StudentResult::link)));
        model.put(
                "showIds",
                results.rows().stream().anyMatch(row -> !row.handin().id().isEmpty()));
        model.put(
                "showLate", results.rows().stream().anyMatch(row -> row.handin().late()));
        model.put("moodle", results.download().layout() == DownloadLayout.MOODLE);
        ClassSimilarity similarity = results.similarity();
        if (similarity != null) {
            model.put(
                    "similarity",
                    SimilarityHtml.list(similarity, (pair, place) -> ClassComparison.pageOf(place), language));
        }
        model.put("stylesheet", HtmlReport.stylesheet() + SimilarityHtml.stylesheet() + TEMPLATES.file("index.css"));
        model.put("script", script);
        model.put("policy", "default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-" + hash(script) + "'");
        return TEMPLATES.render("index", language, model);
    }

    private static String hash(String script) {
        try {
            return Base64.getEncoder()
                    .encodeToString(MessageDigest.getInstance("SHA-256").digest(script.getBytes(UTF_8)));
        } catch (NoSuchAlgorithmException impossible) {
            throw new IllegalStateException("Every JDK has SHA-256", impossible);
        }
    }
}
