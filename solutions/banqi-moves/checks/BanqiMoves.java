import java.util.List;

/** The student's class. */
interface BanqiMoves {
    List<Integer> steps(char[][] board, int row, int column);

    List<Integer> captures(char[][] board, int row, int column);

    boolean hasLost(char[][] board, boolean red, int piecesLost);

    boolean isDraw(String[] positions);
}
