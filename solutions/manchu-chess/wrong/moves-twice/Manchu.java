import java.util.ArrayList;

import java.util.List;


/** Joins the chariot's and the cannon's moves in a list. */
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
        if (legalMoves(fen).isEmpty()) {
            return "lost";
        }
        return inCheck(XiangqiKit.board(fen), XiangqiKit.redToMove(fen)) ? "check" : "play";
    }

    private static List<String> candidates(char[][] board, boolean red) {
        List<String> moves = new ArrayList<>(XiangqiKit.moves(board, red));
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
