import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;

// Counts a position that comes back only once.
public class BanqiMoves {
    private static final int[][] DIRECTIONS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public static List<Integer> steps(char[][] board, int row, int column) {
        List<Integer> cells = new ArrayList<>();
        for (int[] direction : DIRECTIONS) {
            int r = row + direction[0];
            int c = column + direction[1];
            if (onBoard(r, c) && board[r][c] == Pieces.EMPTY) {
                cells.add(8 * r + c);
            }
        }
        return cells;
    }

    public static List<Integer> captures(char[][] board, int row, int column) {
        char piece = board[row][column];
        boolean cannon = Pieces.rank(piece) == Pieces.CANNON;
        List<Integer> cells = new ArrayList<>();
        for (int[] direction : DIRECTIONS) {
            int distance = cannon ? jump(board, row, column, direction) : 1;
            int r = row + distance * direction[0];
            int c = column + distance * direction[1];
            if (onBoard(r, c) && areEnemies(piece, board[r][c]) && (cannon || beats(piece, board[r][c]))) {
                cells.add(8 * r + c);
            }
        }
        return cells;
    }

    private static int jump(char[][] board, int row, int column, int[] direction) {
        int distance = 0;
        int met = 0;
        while (met < 2) {
            distance++;
            int r = row + distance * direction[0];
            int c = column + distance * direction[1];
            if (!onBoard(r, c)) {
                break;
            }
            if (board[r][c] != Pieces.EMPTY) {
                met++;
            }
        }
        return distance;
    }

    private static boolean beats(char attacker, char victim) {
        int mine = Pieces.rank(attacker);
        int theirs = Pieces.rank(victim);
        if (mine == Pieces.GENERAL && theirs == Pieces.SOLDIER) {
            return false;
        }
        return mine <= theirs || (mine == Pieces.SOLDIER && theirs == Pieces.GENERAL);
    }

    private static boolean areEnemies(char piece, char other) {
        return Pieces.isRed(piece) ? Pieces.isBlack(other) : Pieces.isRed(other);
    }

    private static boolean onBoard(int row, int column) {
        return row >= 0 && row < 4 && column >= 0 && column < 8;
    }

    public static boolean hasLost(char[][] board, boolean red, int piecesLost) {
        if (piecesLost == 16) {
            return true;
        }
        for (int row = 0; row < 4; row++) {
            for (int column = 0; column < 8; column++) {
                char piece = board[row][column];
                boolean own = red ? Pieces.isRed(piece) : Pieces.isBlack(piece);
                if (piece == Pieces.FACE_DOWN || (own && canMove(board, row, column))) {
                    return false;
                }
            }
        }
        return true;
    }

    private static boolean canMove(char[][] board, int row, int column) {
        return !steps(board, row, column).isEmpty()
                || !captures(board, row, column).isEmpty();
    }

    public static boolean isDraw(String[] positions) {
        int turns = positions.length - 1;
        int occurrences = 0;
        for (String position : positions) {
            if (position.equals(positions[turns])) {
                occurrences++;
            }
        }
        return new HashSet<>(List.of(positions)).size() > 180 || occurrences >= 3;
    }
}
