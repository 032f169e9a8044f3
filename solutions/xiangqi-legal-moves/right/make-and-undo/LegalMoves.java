import java.util.Collections;
import java.util.List;

/** Plain and slow on purpose: one board that is changed and put back, and a full list of replies for every move. */
public class LegalMoves {
    static char[][] board;

    public static List<String> legalMoves(String fen) {
        board = XiangqiKit.board(fen);
        List<String> moves = safeMoves(XiangqiKit.redToMove(fen));
        Collections.reverse(moves);
        return moves;
    }

    public static String status(String fen) {
        boolean stuck = legalMoves(fen).size() == 0;
        return stuck ? "lost" : canTakeGeneral(!XiangqiKit.redToMove(fen)) ? "check" : "play";
    }

    public static long perft(String fen, int depth) {
        board = XiangqiKit.board(fen);
        return count(XiangqiKit.redToMove(fen), depth);
    }

    static long count(boolean red, int depth) {
        long total = depth == 0 ? 1 : 0;
        for (String move : depth == 0 ? List.<String>of() : safeMoves(red)) {
            char taken = make(move);
            total += count(!red, depth - 1);
            undo(move, taken);
        }
        return total;
    }

    static List<String> safeMoves(boolean red) {
        List<String> moves = XiangqiKit.moves(board, red);
        moves.removeIf(move -> {
            char taken = make(move);
            boolean unsafe = canTakeGeneral(!red) || facing();
            undo(move, taken);
            return unsafe;
        });
        return moves;
    }

    static boolean canTakeGeneral(boolean red) {
        return XiangqiKit.moves(board, red).stream()
                .anyMatch(reply -> Character.toLowerCase(board[reply.charAt(3) - '0'][reply.charAt(2) - 'a']) == 'k');
    }

    static boolean facing() {
        for (int file = 3; file <= 5; file++) {
            char previous = '.';
            for (char[] rank : board) {
                if (previous == 'K' && rank[file] == 'k') return true;
                if (rank[file] != '.') previous = rank[file];
            }
        }
        return false;
    }

    static char make(String move) {
        return carry(move.substring(0, 2), move.substring(2), '.');
    }

    static void undo(String move, char taken) {
        carry(move.substring(2), move.substring(0, 2), taken);
    }

    static char carry(String from, String to, char leftBehind) {
        char was = board[to.charAt(1) - '0'][to.charAt(0) - 'a'];
        board[to.charAt(1) - '0'][to.charAt(0) - 'a'] = board[from.charAt(1) - '0'][from.charAt(0) - 'a'];
        board[from.charAt(1) - '0'][from.charAt(0) - 'a'] = leftBehind;
        return was;
    }
}
