import java.util.ArrayList;
import java.util.List;

/** A double step is two legal moves in a row, so the rules for one move do nearly all the work. */
public class FiveTigers {
    public static List<String> turns(String fen) {
        char[][] board = XiangqiKit.board(fen);
        boolean red = XiangqiKit.redToMove(fen);
        List<String> turns = new ArrayList<>();
        for (String first : LegalKit.legalMoves(board, red)) {
            turns.add(first);
            char[][] between = LegalKit.after(board, first);
            // Without the rule about check, the second step could capture the general.
            if (LegalKit.mover(board, first) == 'P' && !LegalKit.inCheck(between, false)) {
                for (String second : LegalKit.legalMoves(between, true)) {
                    if (LegalKit.mover(between, second) == 'P') {
                        turns.add(first + "+" + second);
                    }
                }
            }
        }
        return turns;
    }

    public static String whoseTurn(String played, boolean redStarts) {
        // Splitting an empty string gives one part, not none.
        int count = played.isEmpty() ? 0 : played.split(" ").length;
        boolean red = (count % 2 == 0) == redStarts;
        return (red ? "Red " : "Black ") + (count % 4 < 2 ? 1 : 2);
    }
}
