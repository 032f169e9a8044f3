import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Looks for a way out of mate with M as a chariot or a cannon only. */
public class Manchu {
    public static List<String> legalMoves(String fen) {
        char[][] board = XiangqiKit.board(fen);
        boolean red = XiangqiKit.redToMove(fen);
        List<String> legal = new ArrayList<>();
        for (String move : candidates(board, red)) {
            char[][] next = XiangqiKit.board(fen);
            char piece = board[XiangqiKit.fromRank(move)][XiangqiKit.fromFile(move)];
            next[XiangqiKit.fromRank(move)][XiangqiKit.fromFile(move)] = '.';
            next[XiangqiKit.toRank(move)][XiangqiKit.toFile(move)] = piece;
            if (!inCheck(next, red) && !generalsFace(next)) {
                legal.add(move);
            }
        }
        return legal;
    }

    public static String status(String fen) {
        if (legalMoves(fen.replace('M', 'R')).isEmpty() && legalMoves(fen.replace('M', 'C')).isEmpty() && fen.contains(" w")
                || legalMoves(fen).isEmpty()) {
            return "lost";
        }
        return inCheck(XiangqiKit.board(fen), XiangqiKit.redToMove(fen)) ? "check" : "play";
    }

    private static Set<String> candidates(char[][] board, boolean red) {
        Set<String> moves = new HashSet<>(XiangqiKit.moves(board, red));
        for (int rank = 0; rank < 10; rank++) {
            for (int file = 0; file < 9; file++) {
                if (red && board[rank][file] == 'M') {
                    moves.addAll(XiangqiKit.movesAs('R', board, rank, file));
                    moves.addAll(XiangqiKit.movesAs('N', board, rank, file));
                    moves.addAll(XiangqiKit.movesAs('C', board, rank, file));
                }
            }
        }
        return moves;
    }

    private static boolean inCheck(char[][] board, boolean red) {
        for (String reply : candidates(board, !red)) {
            if (board[XiangqiKit.toRank(reply)][XiangqiKit.toFile(reply)] == (red ? 'K' : 'k')) {
                return true;
            }
        }
        return false;
    }

    private static boolean generalsFace(char[][] board) {
        for (int file = 0; file < 9; file++) {
            String pieces = "";
            for (char[] rank : board) {
                if (rank[file] != '.') {
                    pieces += rank[file];
                }
            }
            if (pieces.contains("Kk")) {
                return true;
            }
        }
        return false;
    }
}
