import java.util.ArrayList;
import java.util.List;

/** Lets any piece take the second step. */
public class FiveTigers {
    public static List<String> turns(String fen) {
        char[][] board = XiangqiKit.board(fen);
        boolean red = XiangqiKit.redToMove(fen);
        List<String> turns = new ArrayList<>();
        for (String first : LegalKit.legalMoves(board, red)) {
            turns.add(first);
            char[][] between = LegalKit.after(board, first);
            if (LegalKit.mover(board, first) == 'P' && !LegalKit.inCheck(between, false)) {
                for (String second : LegalKit.legalMoves(between, true)) {
                    if (LegalKit.mover(between, second) != '.') {
                        turns.add(first + "+" + second);
                    }
                }
            }
        }
        return turns;
    }

    public static String whoseTurn(String played, boolean redStarts) {
        int count = played.isEmpty() ? 0 : played.split(" ").length;
        boolean red = (count % 2 == 0) == redStarts;
        return (red ? "Red " : "Black ") + (count % 4 < 2 ? 1 : 2);
    }
}
