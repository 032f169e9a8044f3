package qilab.grader.report.html;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import qilab.grader.feedback.Evidence;
import qilab.grader.report.HeatScale;

/**
 * A heat map laid out for SVG, in a square of {@link #SIDE} units.
 *
 * @param paths one outline for each colour, by style class, in units of one cell
 * @param transform scales those to the square
 * @param outliers the counts furthest from the expected one among the {@code unusual} ones, for the text alternative
 */
record HeatMapView(
        Evidence.HeatMap map,
        HeatScale scale,
        Map<String, StringBuilder> paths,
        String transform,
        List<Tick> rowTicks,
        List<Tick> columnTicks,
        int cells,
        int unusual,
        List<Count> outliers) {

    private static final int SIDE = 320;
    private static final int MOST_TICKS = 8;
    private static final int MOST_OUTLIERS = 6;

    static HeatMapView of(Evidence.HeatMap map) {
        int[][] counts = map.counts();
        int columns = counts.length == 0 ? 0 : counts[0].length;
        HeatScale scale = HeatScale.of(map.expected(), columns);
        Map<String, StringBuilder> paths = new TreeMap<>();
        List<Count> unusual = new ArrayList<>();
        for (int row = 0; row < counts.length; row++) {
            for (int column = 0; column < counts[row].length; column++) {
                int level = scale.level(counts[row][column]);
                paths.computeIfAbsent(HeatScale.styleClass(level), key -> new StringBuilder())
                        .append("M" + column + " " + row + "h.94v.94h-.94z");
                if (level != 0) {
                    unusual.add(new Count(row, column, counts[row][column]));
                }
            }
        }
        unusual.sort(Comparator.comparingDouble(count -> -Math.abs(count.times() - map.expected())));
        return new HeatMapView(
                map,
                scale,
                paths,
                String.format(Locale.ROOT, "scale(%.4f %.4f)", step(columns), step(counts.length)),
                ticks(counts.length),
                ticks(columns),
                counts.length * columns,
                unusual.size(),
                unusual.stream().limit(MOST_OUTLIERS).toList());
    }

    public long expected() {
        return Math.round(map.expected());
    }

    public HeatScale.Band luck() {
        return scale.bands().stream()
                .filter(band -> band.level() == 0)
                .findFirst()
                .orElseThrow();
    }

    private static double step(int cells) {
        return (double) SIDE / Math.max(1, cells);
    }

    private static List<Tick> ticks(int cells) {
        int every = Math.max(1, (cells + MOST_TICKS - 1) / MOST_TICKS);
        return IntStream.iterate(0, index -> index < cells, index -> index + every)
                .mapToObj(index -> new Tick(index, (int) Math.round((index + 0.5) * step(cells))))
                .toList();
    }

    record Tick(int index, int at) {}

    record Count(int row, int column, int times) {}
}
