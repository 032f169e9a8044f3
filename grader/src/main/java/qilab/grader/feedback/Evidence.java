package qilab.grader.feedback;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Data behind a verdict, which the terminal and the site each draw in their own way. */
public sealed interface Evidence {
    /**
     * Expected output beside actual output. Invisible characters are already spelt out in both.
     *
     * @param line the first line that differs, from 1
     * @param column the first code point of that line that differs, from 1
     */
    record Diff(List<String> expected, List<String> actual, int line, int column) implements Evidence {}

    /** Lines of text that keep their layout, such as what the code printed. Invisible characters are already spelt out. */
    record Excerpt(Text caption, List<String> lines) implements Evidence {}

    /** The student's own stack frames, innermost first, and after them those of an ordinary test. */
    record Trace(List<Place> frames) implements Evidence {}

    /**
     * A line of the submission.
     *
     * @param code that line's text, without its indentation
     */
    record Place(String file, int line, String method, String code) {}

    /**
     * One rule of style that the code breaks, however often.
     *
     * @param cost the points that it took away
     * @param count how many lines break it
     * @param breaches the first of those
     */
    record Habit(String rule, Text message, int cost, int count, List<Breach> breaches) implements Evidence {
        /** So many lines are listed at once. The others are there for an editor to mark. */
        public static final int LISTED = 3;

        /** How often it occurs, and what it cost. */
        public Text tally() {
            Text lines = count == 1 ? Text.tr("1 line") : Text.tr("{0} lines", count);
            return cost == 0 ? Text.tr("{0}; no points taken", lines) : Text.tr("{0}; points lost: {1}", lines, cost);
        }
    }

    /**
     * A line that breaks a rule of style.
     *
     * @param code that line's text, without its indentation
     * @param detail what is wrong there, where the habit's message does not say it all
     */
    record Breach(
            String file, int line, String code, @Nullable Text detail) {}

    /**
     * A grid of game pieces.
     *
     * @param faceDown whether a renderer that can turn pieces over should start with their backs up
     * @param rowNames the game's own short name for each row, from the top; empty if it has none
     * @param columnNames likewise, from the left
     * @param dividers the rows, counted from 0, above which a band crosses the board
     * @param shaded the cells of a special area, counted from 0 row by row
     */
    record Board(
            Text caption,
            List<List<Cell>> rows,
            boolean faceDown,
            List<String> rowNames,
            List<String> columnNames,
            List<Integer> dividers,
            List<Integer> shaded)
            implements Evidence {
        public Board(
                Text caption,
                List<List<Cell>> rows,
                boolean faceDown,
                List<String> rowNames,
                List<String> columnNames) {
            this(caption, rows, faceDown, rowNames, columnNames, List.of(), List.of());
        }

        public Board(Text caption, List<List<Cell>> rows, boolean faceDown) {
            this(caption, rows, faceDown, List.of(), List.of());
        }

        public boolean isShaded(int row, int column) {
            return shaded.contains(row * rows.get(0).size() + column);
        }
    }

    /**
     * One cell of a board. An empty label is an empty cell.
     *
     * @param sign empty, or one narrow character that is drawn with the label and that the caption explains
     */
    record Cell(String label, Ink ink, boolean marked, String sign) {
        public Cell(String label, Ink ink, boolean marked) {
            this(label, ink, marked, "");
        }
    }

    /** The colour of a piece. */
    enum Ink {
        RED,
        BLACK,
        PLAIN
    }

    /**
     * How often each item (a row) landed on each position (a column).
     *
     * @param expected the count that a fair procedure gives each cell on average
     */
    record HeatMap(Text caption, Text rowName, Text columnName, int[][] counts, double expected) implements Evidence {}

    /**
     * The probability of each outcome, beside the one that it should have.
     *
     * @param note how the numbers were obtained, where the caption does not say
     */
    record Bars(Text caption, List<Bar> bars, @Nullable Text note) implements Evidence {}

    /** @param reading the probability as a student should read it, such as {@code 4/27} */
    record Bar(String label, double probability, double expected, String reading) {}
}
