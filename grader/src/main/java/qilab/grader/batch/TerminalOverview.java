package qilab.grader.batch;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import qilab.grader.batch.download.DownloadLayout;
import qilab.grader.batch.summary.ClassSummary;
import qilab.grader.feedback.Text;
import qilab.grader.similarity.ClassSimilarity;

/** A run's results for the terminal. A long list is cut short here, and is whole in index.html. */
final class TerminalOverview {
    private static final int MOST_LISTED = 40;
    private static final int MOST_PAIRS = 5;

    private TerminalOverview() {}

    static String render(BatchResults results, Path folder, Locale language) {
        List<Text> lines = new ArrayList<>(List.of(results.overview()));
        ClassSummary summary = results.summary();
        if (summary.scores().length > 0) {
            lines.add(Text.tr(
                    "Mean {0}, median {1}, out of {2}. Full marks: {3}.",
                    decimal(summary.mean()), decimal(summary.median()), summary.maxScore(), summary.fullMarks()));
        }
        long reused = results.rows().stream().filter(StudentResult::reused).count();
        if (reused > 0) {
            lines.add(Text.tr("Resumed from an earlier run, with the same code and checks: {0}.", reused));
        }
        lines.addAll(results.remarks());
        for (BatchResults.Notice notice : results.notices()) {
            lines.add(Text.EMPTY);
            lines.add(Text.tr("{0} ({1}):", notice.title(), notice.items().size()));
            notice.items().stream().limit(MOST_LISTED).forEach(item -> lines.add(Text.tr("  {0}", item)));
            if (notice.items().size() > MOST_LISTED) {
                lines.add(Text.tr("  … the rest are in index.html"));
            }
        }
        ClassSimilarity similarity = results.similarity();
        if (similarity != null && !similarity.listed().isEmpty()) {
            lines.addAll(mostSimilar(similarity));
        }
        lines.add(Text.EMPTY);
        lines.add(Text.tr("Overview: {0}", folder.resolve(OutFolder.INDEX)));
        lines.add(Text.tr("Marks: {0}", folder.resolve(OutFolder.GRADES)));
        if (similarity != null) {
            lines.add(Text.tr("Similarity: {0}", folder.resolve(OutFolder.SIMILARITY)));
            similarity.blindSpots().forEach(note -> lines.add(Text.tr("  {0}", note)));
        }
        if (results.sheet() != null) {
            lines.add(Text.tr("Sheet to upload: {0}", folder.resolve(OutFolder.SHEET)));
        }
        if (results.download().layout() == DownloadLayout.MOODLE) {
            lines.add(Text.tr("Feedback to upload: {0}", folder.resolve(OutFolder.FEEDBACK)));
        }
        lines.addAll(results.advice());
        return lines.stream()
                .map(line -> line.in(language) + System.lineSeparator())
                .collect(Collectors.joining());
    }

    private static List<Text> mostSimilar(ClassSimilarity similarity) {
        List<Text> lines = new ArrayList<>(
                List.of(Text.EMPTY, Text.tr("The most similar pairs (index.html shows them side by side):")));
        similarity.listed().stream()
                .limit(MOST_PAIRS)
                .forEach(listed -> lines.add(Text.tr(
                        "  {0}%  {1} ({2})",
                        listed.pair().percent(), listed.pair().names(), listed.evidence())));
        lines.add(ClassSimilarity.caution());
        return lines;
    }

    /** With one decimal place, unless that is 0. */
    static String decimal(double number) {
        return String.format(Locale.ROOT, "%.1f", number).replaceFirst("\\.0$", "");
    }
}
