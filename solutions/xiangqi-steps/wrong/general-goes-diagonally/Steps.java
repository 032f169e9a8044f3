import java.util.ArrayList;
import java.util.List;

/** Lets the general take diagonal steps too. */
public class Steps {
    private static final int[][] STRAIGHT = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    private static final int[][] DIAGONAL = {{1, 1}, {1, -1}, {-1, 1}, {-1, -1}};
    private static final int[][] ELEPHANT = {{2, 2}, {2, -2}, {-2, 2}, {-2, -2}};
    private static final int[][] HORSE = {{2, 1}, {2, -1}, {-2, 1}, {-2, -1}, {1, 2}, {1, -2}, {-1, 2}, {-1, -2}};

    public static List<String> generalMoves(char[][] board, int rank, int file) {
        List<String> moves = moves(board, rank, file, STRAIGHT);
        moves.addAll(moves(board, rank, file, DIAGONAL));
        return moves;
    }

    public static List<String> advisorMoves(char[][] board, int rank, int file) {
        return moves(board, rank, file, DIAGONAL);
    }

    public static List<String> elephantMoves(char[][] board, int rank, int file) {
        return moves(board, rank, file, ELEPHANT);
    }

    public static List<String> horseMoves(char[][] board, int rank, int file) {
        return moves(board, rank, file, HORSE);
    }

    public static List<String> soldierMoves(char[][] board, int rank, int file) {
        return moves(board, rank, file, STRAIGHT);
    }

    private static List<String> moves(char[][] board, int rank, int file, int[][] steps) {
        boolean red = Character.isUpperCase(board[rank][file]);
        List<String> moves = new ArrayList<>();
        for (int[] step : steps) {
            int toRank = rank + step[0];
            int toFile = file + step[1];
            if (canLand(board, toRank, toFile, red) && keepsItsRule(board, rank, file, toRank, toFile)) {
                moves.add(BoardKit.move(rank, file, toRank, toFile));
            }
        }
        return moves;
    }

    private static boolean canLand(char[][] board, int rank, int file, boolean red) {
        if (rank < 0 || rank > 9 || file < 0 || file > 8) {
            return false;
        }
        return board[rank][file] == '.' || Character.isUpperCase(board[rank][file]) != red;
    }

    private static boolean keepsItsRule(char[][] board, int rank, int file, int toRank, int toFile) {
        boolean red = Character.isUpperCase(board[rank][file]);
        int fromHome = red ? toRank : 9 - toRank;
        char halfway = board[rank + (toRank - rank) / 2][file + (toFile - file) / 2];
        return switch (Character.toUpperCase(board[rank][file])) {
            case 'K', 'A' -> fromHome <= 2 && toFile >= 3 && toFile <= 5;
            case 'B' -> fromHome <= 4 && halfway == '.';
            case 'N' -> halfway == '.';
            default -> toRank == rank ? fromHome >= 5 : toRank == rank + (red ? 1 : -1);
        };
    }
}
