package qilab.grader.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import qilab.grader.feedback.Evidence;
import qilab.grader.feedback.Text;
import qilab.grader.feedback.Visible;

/** Draws evidence with characters. */
final class TextEvidence {
    private static final int BAR_WIDTH = 30;
    private static final int DIFF_LINES = 20;
    private static final int DIFF_WIDTH = 60;

    /** From far too rare to far too common. */
    private static final String SHADES = "__--.++##";

    private final Locale language;

    TextEvidence(Locale language) {
        this.language = language;
    }

    List<String> draw(Evidence evidence) {
        if (evidence instanceof Evidence.Diff diff) {
            return TerminalLayout.beside(
                    side(Text.tr("Expected"), diff.expected(), diff.line()),
                    side(Text.tr("Yours"), diff.actual(), diff.line()));
        } else if (evidence instanceof Evidence.Trace trace) {
            return trace.frames().stream()
                    .map(place -> Visible.line(place.file()) + ":" + place.line() + "  " + place.method() + ":  "
                            + place.code())
                    .toList();
        } else if (evidence instanceof Evidence.Excerpt excerpt) {
            return Stream.concat(
                            TerminalLayout.wrapped(
                                    excerpt.caption().in(language), TextReport.WIDTH - TextReport.INDENT.length())
                                    .stream(),
                            excerpt.lines().stream().map(line -> "| " + line))
                    .toList();
        } else if (evidence instanceof Evidence.Board board) {
            // A face-down board is there to be turned over, which a terminal cannot do.
            return board.faceDown() ? List.of() : board(board);
        } else if (evidence instanceof Evidence.HeatMap map) {
            return heatMap(map);
        } else if (evidence instanceof Evidence.Habit habit) {
            return habit(habit);
        }
        return bars((Evidence.Bars) evidence);
    }

    private List<String> habit(Evidence.Habit habit) {
        List<String> lines = new ArrayList<>(List.of(""));
        lines.addAll(caption(habit.message().then(Text.tr("({0})", habit.tally()))));
        for (Evidence.Breach breach :
                habit.breaches().stream().limit(Evidence.Habit.LISTED).toList()) {
            lines.add("  " + Visible.line(breach.file()) + ":" + breach.line() + "  "
                    + Visible.shortened(breach.code(), DIFF_WIDTH));
            if (breach.detail() != null) {
                caption(breach.detail()).forEach(line -> lines.add("    " + line));
            }
        }
        return lines;
    }

    private List<String> side(Text heading, List<String> lines, int differing) {
        List<String> side = new ArrayList<>(List.of("  " + heading.in(language)));
        int first = Math.max(1, differing - DIFF_LINES / 2);
        int last = Math.min(Math.max(lines.size(), differing), first + DIFF_LINES - 1);
        for (int number = first; number <= last; number++) {
            String line = number <= lines.size() ? Visible.shortened(lines.get(number - 1), DIFF_WIDTH) : "";
            side.add((number == differing ? "> " : "  ") + line);
        }
        return side;
    }

    private List<String> board(Evidence.Board board) {
        int width = board.rows().stream()
                .flatMap(List::stream)
                .mapToInt(cell -> Math.max(1, TerminalLayout.width(cell.label())))
                .max()
                .orElse(1);
        int margin = board.rowNames().stream()
                .mapToInt(name -> TerminalLayout.width(name) + 1)
                .max()
                .orElse(0);
        List<String> lines = caption(board.caption());
        if (!board.columnNames().isEmpty()) {
            StringBuilder line = new StringBuilder(" ".repeat(margin));
            board.columnNames()
                    .forEach(name -> line.append(TerminalLayout.padded(" " + Visible.line(name), width + 2)));
            lines.add(line.toString());
        }
        for (int row = 0; row < board.rows().size(); row++) {
            String name = row < board.rowNames().size() ? board.rowNames().get(row) : "";
            StringBuilder line = new StringBuilder(TerminalLayout.padded(Visible.line(name), margin));
            List<Evidence.Cell> cells = board.rows().get(row);
            for (int column = 0; column < cells.size(); column++) {
                line.append(cell(cells.get(column), width, board.isShaded(row, column) ? ":" : "."));
            }
            if (board.dividers().contains(row)) {
                lines.add(" ".repeat(margin) + "~".repeat(cells.size() * (width + 2)));
            }
            lines.add(line.toString());
        }
        return lines;
    }

    /** A sign takes the place of an empty cell's dot, and stands just before a piece. */
    private static String cell(Evidence.Cell cell, int width, String dot) {
        String sign = Visible.line(cell.sign());
        String before = cell.marked() ? "[" : " ";
        String label = Visible.line(cell.label());
        if (label.isEmpty()) {
            label = sign.isEmpty() ? dot : sign;
        } else if (!sign.isEmpty()) {
            before = sign;
        }
        return before + TerminalLayout.padded(label, width) + (cell.marked() ? "]" : " ");
    }

    /** The lower half stands beside the upper one, so that the whole fits on a screen. */
    private List<String> heatMap(Evidence.HeatMap map) {
        int[][] counts = map.counts();
        int columns = counts.length == 0 ? 0 : counts[0].length;
        HeatScale scale = HeatScale.of(map.expected(), columns);
        List<String> rows = new ArrayList<>();
        for (int row = 0; row < counts.length; row++) {
            StringBuilder line = new StringBuilder(String.format(Locale.ROOT, "%2d ", row));
            for (int count : counts[row]) {
                line.append(SHADES.charAt(SHADES.length() / 2 + scale.level(count)));
            }
            rows.add(line.toString());
        }
        List<String> lines = caption(map.caption());
        int half = (rows.size() + 1) / 2;
        lines.addAll(
                rows.size() > 16 && columns <= 32
                        ? TerminalLayout.beside(rows.subList(0, half), rows.subList(half, rows.size()))
                        : rows);
        lines.addAll(caption(Text.tr(
                "Down: {0}. Across: {1}. Key: _ far too rare, - too rare, . as luck allows, + too common, # far too common.",
                map.rowName(), map.columnName())));
        return lines;
    }

    private List<String> bars(Evidence.Bars chart) {
        double longest = chart.bars().stream()
                .mapToDouble(bar -> Math.max(bar.probability(), bar.expected()))
                .max()
                .orElse(1);
        int labels = chart.bars().stream()
                .mapToInt(bar -> TerminalLayout.width(bar.label()))
                .max()
                .orElse(0);
        List<String> lines = caption(chart.caption());
        for (Evidence.Bar bar : chart.bars()) {
            int length = (int) Math.round(BAR_WIDTH * bar.probability() / longest);
            StringBuilder drawn = new StringBuilder(TerminalLayout.padded("#".repeat(length), BAR_WIDTH));
            drawn.insert((int) Math.round(BAR_WIDTH * bar.expected() / longest), '|');
            lines.add(TerminalLayout.padded(Visible.line(bar.label()), labels) + " " + drawn + " " + bar.reading());
        }
        Text key = Text.tr("| marks the fair chance.");
        lines.addAll(caption(chart.note() == null ? key : key.then(chart.note())));
        return lines;
    }

    private List<String> caption(Text text) {
        return new ArrayList<>(TerminalLayout.wrapped(text.in(language), 72));
    }
}
