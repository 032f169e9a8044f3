import java.util.LinkedList;
import java.util.List;

/** Looks at each point on its own, and counts what stands between it and the piece. */
public class Lines {
    public static List<String> chariotMoves(char[][] board, int rank, int file) {
        return reachable(board, rank, file, false);
    }

    public static List<String> cannonMoves(char[][] board, int rank, int file) {
        return reachable(board, rank, file, true);
    }

    public static boolean generalsFace(char[][] board) {
        int[] red = find(board, 'K');
        int[] black = find(board, 'k');
        return red[1] == black[1] && between(board, red[0], red[1], black[0], black[1]) == 0;
    }

    static List<String> reachable(char[][] board, int rank, int file, boolean cannon) {
        LinkedList<String> found = new LinkedList<>();
        for (int r = 0; r < 10; r++) {
            for (int f = 0; f < 9; f++) {
                if ((r == rank) == (f == file)) continue;
                int count = between(board, rank, file, r, f);
                boolean hostile = Character.isLowerCase(board[r][f]) != Character.isLowerCase(board[rank][file]);
                if (board[r][f] == '.' ? count == 0 : hostile && count == (cannon ? 1 : 0)) {
                    found.addFirst(BoardKit.move(rank, file, r, f));
                }
            }
        }
        return found;
    }

    static int between(char[][] board, int r1, int f1, int r2, int f2) {
        int count = 0;
        for (int r = Math.min(r1, r2); r <= Math.max(r1, r2); r++) {
            for (int f = Math.min(f1, f2); f <= Math.max(f1, f2); f++) {
                boolean end = (r == r1 && f == f1) || (r == r2 && f == f2);
                if (!end && board[r][f] != '.') count++;
            }
        }
        return count;
    }

    static int[] find(char[][] board, char general) {
        int rank = 0;
        while (new String(board[rank]).indexOf(general) < 0) rank++;
        return new int[] {rank, new String(board[rank]).indexOf(general)};
    }
}
