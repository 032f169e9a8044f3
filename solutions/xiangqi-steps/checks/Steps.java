import java.util.List;

/** The student's class. */
interface Steps {
    List<String> generalMoves(char[][] board, int rank, int file);

    List<String> advisorMoves(char[][] board, int rank, int file);

    List<String> elephantMoves(char[][] board, int rank, int file);

    List<String> horseMoves(char[][] board, int rank, int file);

    List<String> soldierMoves(char[][] board, int rank, int file);

    default List<String> moves(XiangqiCase one, char[][] board) {
        return switch (one.kind()) {
            case 'K' -> generalMoves(board, one.rank(), one.file());
            case 'A' -> advisorMoves(board, one.rank(), one.file());
            case 'B' -> elephantMoves(board, one.rank(), one.file());
            case 'N' -> horseMoves(board, one.rank(), one.file());
            default -> soldierMoves(board, one.rank(), one.file());
        };
    }
}
