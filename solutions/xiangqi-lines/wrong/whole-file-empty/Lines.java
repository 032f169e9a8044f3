import java.util.ArrayList;
import java.util.List;

/** Lets a piece behind a general separate the two. */
public class Lines {
    private static final int[][] DIRECTIONS = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

    public static List<String> chariotMoves(char[][] board, int rank, int file) {
        return moves(board, rank, file, 0);
    }

    public static List<String> cannonMoves(char[][] board, int rank, int file) {
        return moves(board, rank, file, 1);
    }

    private static List<String> moves(char[][] board, int rank, int file, int screens) {
        boolean red = Character.isUpperCase(board[rank][file]);
        List<String> moves = new ArrayList<>();
        for (int[] direction : DIRECTIONS) {
            int passed = 0;
            int toRank = rank + direction[0];
            int toFile = file + direction[1];
            while (toRank >= 0 && toRank <= 9 && toFile >= 0 && toFile <= 8) {
                char target = board[toRank][toFile];
                boolean enemy = target != '.' && Character.isUpperCase(target) != red;
                if ((target == '.' && passed == 0) || (enemy && passed == screens)) {
                    moves.add(BoardKit.move(rank, file, toRank, toFile));
                }
                if (target != '.') {
                    passed++;
                }
                toRank += direction[0];
                toFile += direction[1];
            }
        }
        return moves;
    }

    public static boolean generalsFace(char[][] board) {
        for (int file = 0; file < 9; file++) {
            String pieces = "";
            for (char[] rank : board) {
                if (rank[file] != '.') {
                    pieces += rank[file];
                }
            }
            if (pieces.equals("Kk")) {
                return true;
            }
        }
        return false;
    }
}
