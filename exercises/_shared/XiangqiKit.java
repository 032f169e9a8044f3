import java.util.ArrayList;
import java.util.List;

/**
 * Given code: call it, but do not change it or hand it in. A board is board[rank][file], with '.' for an empty point.
 * 已提供的程式：直接呼叫即可，不必修改，也不必繳交。棋盤是 board[rank][file]，空的點是 '.'。
 */
public final class XiangqiKit {
    private XiangqiKit() {}

    /** A new board with the pieces of a FEN. 依照 FEN 建立新的棋盤。 */
    public static char[][] board(String fen) {
        char[][] board = new char[10][9];
        int filled = 0;
        for (int i = 0; filled < 90; i++) {
            char c = fen.charAt(i);
            int count = c == '/' ? 0 : Character.isDigit(c) ? c - '0' : 1;
            for (int end = filled + count; filled < end; filled++) {
                board[9 - filled / 9][filled % 9] = Character.isDigit(c) ? '.' : c;
            }
        }
        return board;
    }

    public static boolean redToMove(String fen) {
        return fen.contains(" w");
    }

    // The four numbers of a move such as "h2e2". 著法（例如 "h2e2"）裡的四個數字。

    public static int fromFile(String move) {
        return move.charAt(0) - 'a';
    }

    public static int fromRank(String move) {
        return move.charAt(1) - '0';
    }

    public static int toFile(String move) {
        return move.charAt(2) - 'a';
    }

    public static int toRank(String move) {
        return move.charAt(3) - '0';
    }

    /**
     * A new list of one side's candidate moves: those that its pieces can make, whatever happens to the general.
     * 某一方所有的候選著法：只看棋子的走法，不管將（帥）的安危。
     */
    public static List<String> moves(char[][] board, boolean red) {
        List<String> moves = new ArrayList<>();
        for (int rank = 0; rank < 10; rank++) {
            for (int file = 0; file < 9; file++) {
                if (board[rank][file] != '.' && isRed(board[rank][file]) == red) {
                    moves.addAll(movesAs(board[rank][file], board, rank, file));
                }
            }
        }
        return moves;
    }

    /**
     * A new list of the candidate moves that this piece would have on this point. Its letter's case gives its colour.
     * 假如這個點上是這顆棋子，它會有哪些候選著法。字母的大小寫決定顏色。
     */
    public static List<String> movesAs(char piece, char[][] board, int rank, int file) {
        List<String> moves = new ArrayList<>();
        // Only chariots and cannons go further than two points, and only in a straight line.
        boolean straight = "RrCc".indexOf(piece) >= 0;
        int ranks = straight ? 9 : 2;
        for (int toRank = Math.max(0, rank - ranks); toRank <= Math.min(9, rank + ranks); toRank++) {
            int files = !straight ? 2 : toRank == rank ? 8 : 0;
            for (int toFile = Math.max(0, file - files); toFile <= Math.min(8, file + files); toFile++) {
                if (reaches(piece, board, rank, file, toRank, toFile)) {
                    moves.add(new String(new char[] {
                        (char) ('a' + file), (char) ('0' + rank), (char) ('a' + toFile), (char) ('0' + toRank)
                    }));
                }
            }
        }
        return moves;
    }

    /** Whether this is a candidate move, for either colour. False from an empty point. 這是不是候選著法；起點沒有棋子就是 false。 */
    public static boolean canMove(char[][] board, int fromRank, int fromFile, int toRank, int toFile) {
        char piece = board[fromRank][fromFile];
        return piece != '.' && reaches(piece, board, fromRank, fromFile, toRank, toFile);
    }

    /** Prints the array, with Red at the bottom. 印出陣列，紅方在下。 */
    public static void show(char[][] board) {
        for (int rank = 9; rank >= 0; rank--) {
            System.out.println(rank + " " + new String(board[rank]));
        }
        System.out.println("  abcdefghi");
    }

    private static boolean reaches(char piece, char[][] board, int rank, int file, int toRank, int toFile) {
        int up = toRank - rank;
        int right = toFile - file;
        int square = up * up + right * right;
        int fromHome = isRed(piece) ? toRank : 9 - toRank;
        char target = board[toRank][toFile];
        boolean reaches = switch (piece) {
            case 'K', 'k' -> square == 1 && fromHome <= 2 && Math.abs(toFile - 4) <= 1;
            case 'A', 'a' -> square == 2 && fromHome <= 2 && Math.abs(toFile - 4) <= 1;
            case 'B', 'b' -> square == 8 && fromHome <= 4 && board[rank + up / 2][file + right / 2] == '.';
            case 'N', 'n' -> square == 5 && board[rank + up / 2][file + right / 2] == '.';
            case 'P', 'p' -> square == 1 && (up == 0 ? fromHome >= 5 : (up > 0) == isRed(piece));
            case 'R', 'r' -> jumped(board, rank, file, up, right) == 0;
            case 'C', 'c' -> jumped(board, rank, file, up, right) == (target == '.' ? 0 : 1);
            default -> false;
        };
        return reaches && (target == '.' || isRed(target) != isRed(piece));
    }

    /** How many pieces a straight move passes over; -1 for any other move. */
    private static int jumped(char[][] board, int rank, int file, int up, int right) {
        if ((up == 0) == (right == 0)) {
            return -1;
        }
        int count = 0;
        for (int step = 1; step < Math.abs(up + right); step++) {
            if (board[rank + step * Integer.signum(up)][file + step * Integer.signum(right)] != '.') {
                count++;
            }
        }
        return count;
    }

    private static boolean isRed(char piece) {
        return piece < 'a';
    }
}
