import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import qilab.grader.feedback.Evidence;
import qilab.grader.feedback.Text;

/**
 * A Banqi board as the players see it.
 *
 * @param cells row by row: a piece's name, {@link #HIDDEN} or {@link #EMPTY}
 */
record BanqiView(String cells) {
    static final char HIDDEN = '暗';
    static final char EMPTY = '．';
    static final int CELLS = 32;
    static final BanqiView BARE = new BanqiView(String.valueOf(EMPTY).repeat(CELLS));

    char at(int cell) {
        return cells.charAt(cell);
    }

    BanqiView with(int cell, char piece) {
        return new BanqiView(cells.substring(0, cell) + piece + cells.substring(cell + 1));
    }

    List<String> lines() {
        return IntStream.range(0, 4)
                .mapToObj(row -> cells.substring(8 * row, 8 * row + 8))
                .toList();
    }

    char[][] toArray() {
        return lines().stream().map(String::toCharArray).toArray(char[][]::new);
    }

    /** @param signs for each cell, empty or one character that the caption explains */
    Evidence draw(Text caption, IntPredicate marked, IntFunction<String> signs) {
        List<List<Evidence.Cell>> rows = IntStream.range(0, 4)
                .mapToObj(row -> IntStream.range(8 * row, 8 * row + 8)
                        .mapToObj(cell -> cell(at(cell), marked.test(cell), signs.apply(cell)))
                        .toList())
                .toList();
        return new Evidence.Board(caption, rows, false, numbers(4), numbers(8));
    }

    Evidence draw(Text caption, IntPredicate marked) {
        return draw(caption, marked, cell -> "");
    }

    private static Evidence.Cell cell(char piece, boolean marked, String sign) {
        int id = BanqiSet.NAMES.indexOf(piece);
        Evidence.Ink ink = id < 0 ? Evidence.Ink.PLAIN : id < 16 ? Evidence.Ink.BLACK : Evidence.Ink.RED;
        return new Evidence.Cell(piece == EMPTY ? "" : String.valueOf(piece), ink, marked, sign);
    }

    private static List<String> numbers(int count) {
        return IntStream.range(0, count).mapToObj(String::valueOf).toList();
    }
}
