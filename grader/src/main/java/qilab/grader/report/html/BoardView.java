package qilab.grader.report.html;

import java.util.List;
import java.util.stream.IntStream;
import qilab.grader.feedback.Evidence;

/** Rows and columns that the board does not name are numbered from 0, as an array counts them. */
record BoardView(Evidence.Board board, List<String> rows, List<String> columns, boolean hasMarks) {
    static BoardView of(Evidence.Board board) {
        int width = board.rows().stream().mapToInt(List::size).max().orElse(0);
        return new BoardView(
                board,
                names(board.rowNames(), board.rows().size()),
                names(board.columnNames(), width),
                board.rows().stream().flatMap(List::stream).anyMatch(Evidence.Cell::marked));
    }

    private static List<String> names(List<String> given, int count) {
        return IntStream.range(0, count)
                .mapToObj(index -> index < given.size() ? given.get(index) : String.valueOf(index))
                .toList();
    }
}
