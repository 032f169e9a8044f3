import java.util.List;

/** The student's class. */
interface Lines {
    List<String> chariotMoves(char[][] board, int rank, int file);

    List<String> cannonMoves(char[][] board, int rank, int file);

    boolean generalsFace(char[][] board);

    default List<String> moves(XiangqiCase one, char[][] board) {
        return one.kind() == 'R'
                ? chariotMoves(board, one.rank(), one.file())
                : cannonMoves(board, one.rank(), one.file());
    }
}
