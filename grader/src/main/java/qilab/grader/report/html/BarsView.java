package qilab.grader.report.html;

import java.util.List;
import java.util.Locale;
import qilab.grader.feedback.Evidence;

/** Bars on one scale that starts at zero. */
record BarsView(Evidence.Bars bars, List<Line> lines) {
    /** Leaves room past the longest bar, so that an expected level there is still seen. */
    private static final double HEADROOM = 1.05;

    static BarsView of(Evidence.Bars bars) {
        double largest = bars.bars().stream()
                .mapToDouble(bar -> Math.max(bar.probability(), bar.expected()))
                .max()
                .orElse(0);
        double full = largest > 0 ? largest * HEADROOM : 1;
        return new BarsView(
                bars,
                bars.bars().stream()
                        .map(bar -> new Line(
                                bar,
                                percent(bar.probability() / full),
                                percent(bar.expected() / full),
                                percent(bar.probability()),
                                percent(bar.expected())))
                        .toList());
    }

    private static String percent(double share) {
        return String.format(Locale.ROOT, "%.1f%%", 100 * share);
    }

    /** {@code length} and {@code level} are shares of the drawing's width; the others are what they stand for. */
    record Line(Evidence.Bar bar, String length, String level, String probability, String expected) {}
}
