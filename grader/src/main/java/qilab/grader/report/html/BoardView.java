package qilab.grader.report.html;

import java.util.List;
import java.util.stream.IntStream;
import qilab.grader.feedback.Evidence;

/** @param columns their numbers, from 1 as feedback counts them */
record BoardView(Evidence.Board board, List<Integer> columns, boolean hasMarks) {
    static BoardView of(Evidence.Board board) {
        int width = board.rows().stream().mapToInt(List::size).max().orElse(0);
        return new BoardView(
                board,
                IntStream.rangeClosed(1, width).boxed().toList(),
                board.rows().stream().flatMap(List::stream).anyMatch(Evidence.Cell::marked));
    }
}
