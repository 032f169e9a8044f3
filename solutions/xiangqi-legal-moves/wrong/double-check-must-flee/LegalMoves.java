import java.util.ArrayList;
import java.util.List;

/** Lets only the general answer a double check, as in Western chess. */
public class LegalMoves {
    public static List<String> legalMoves(String fen) {
        return legalMoves(XiangqiKit.board(fen), XiangqiKit.redToMove(fen));
    }

    private static List<String> legalMoves(char[][] board, boolean red) {
        List<String> legal = new ArrayList<>();
        int point = find(board, red ? 'K' : 'k');
        String general = "" + (char) ('a' + point % 9) + point / 9;
        long checks = XiangqiKit.moves(board, !red).stream().filter(move -> move.endsWith(general)).count();
        for (String move : XiangqiKit.moves(board, red)) {
            if (checks > 1 && !move.startsWith(general)) {
                continue;
            }
            char[][] next = after(board, move);
            if (!inCheck(next, red) && !generalsFace(next)) {
                legal.add(move);
            }
        }
        return legal;
    }

    public static String status(String fen) {
        if (legalMoves(fen).isEmpty()) {
            return "lost";
        }
        return inCheck(XiangqiKit.board(fen), XiangqiKit.redToMove(fen)) ? "check" : "play";
    }

    public static long perft(String fen, int depth) {
        return perft(XiangqiKit.board(fen), XiangqiKit.redToMove(fen), depth);
    }

    private static long perft(char[][] board, boolean red, int depth) {
        if (depth == 0) {
            return 1;
        }
        long count = 0;
        for (String move : legalMoves(board, red)) {
            count += perft(after(board, move), !red, depth - 1);
        }
        return count;
    }

    private static char[][] after(char[][] board, String move) {
        char[][] next = new char[10][];
        for (int rank = 0; rank < 10; rank++) {
            next[rank] = board[rank].clone();
        }
        char piece = board[XiangqiKit.fromRank(move)][XiangqiKit.fromFile(move)];
        next[XiangqiKit.fromRank(move)][XiangqiKit.fromFile(move)] = '.';
        next[XiangqiKit.toRank(move)][XiangqiKit.toFile(move)] = piece;
        return next;
    }

    private static boolean inCheck(char[][] board, boolean red) {
        int general = find(board, red ? 'K' : 'k');
        for (int point = 0; point < 90; point++) {
            if (XiangqiKit.canMove(board, point / 9, point % 9, general / 9, general % 9)) {
                return true;
            }
        }
        return false;
    }

    private static boolean generalsFace(char[][] board) {
        int general = find(board, 'K');
        int rank = general / 9 + 1;
        while (rank < 9 && board[rank][general % 9] == '.') {
            rank++;
        }
        return board[rank][general % 9] == 'k';
    }

    private static int find(char[][] board, char piece) {
        int point = 0;
        while (board[point / 9][point % 9] != piece) {
            point++;
        }
        return point;
    }
}
