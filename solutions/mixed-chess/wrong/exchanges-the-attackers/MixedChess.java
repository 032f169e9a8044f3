import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

// Exchanges the two attackers instead of shuffling again.
public class MixedChess {
    static final String[] LAYOUT = {
        "??bakab??",
        ".........",
        ".?.....?.",
        "?.?.?.?.?",
        ".........",
        ".........",
        "?.?.?.?.?",
        ".?.....?.",
        ".........",
        "??BAKAB??"
    };

    static final String LOOSE = "rrnnccpppppRRNNCCPPPPP";

    public static char[][] place(String pieces) {
        char[][] board = new char[10][];
        int placed = 0;
        for (int row = 0; row < 10; row++) {
            board[row] = LAYOUT[row].toCharArray();
            for (int column = 0; column < 9; column++) {
                if (board[row][column] == '?') {
                    board[row][column] = pieces.charAt(placed);
                    placed++;
                }
            }
        }
        return board;
    }

    public static boolean isAttacked(char[][] board, boolean red) {
        char e6 = board[3][4];
        char e3 = board[6][4];
        return red ? e3 == 'r' || e6 == 'c' : e6 == 'R' || e3 == 'C';
    }

    public static String deal(Random random) {
        List<String> pieces = new ArrayList<>(List.of(LOOSE.split("")));
        Collections.shuffle(pieces, random);
        while (true) {
            String order = String.join("", pieces);
            char[][] board = place(order);
            if (!isAttacked(board, true) || !isAttacked(board, false)) {
                return order;
            }
            Collections.swap(pieces, 8, 13);
        }
    }

    public static String firstMover(char[][] board, String redHand, String blackHand) {
        if (isAttacked(board, true)) {
            return "red";
        }
        if (isAttacked(board, false)) {
            return "black";
        }
        if (redHand.equals(blackHand)) {
            return "again";
        }
        return beatenBy(redHand).equals(blackHand) ? "red" : "black";
    }

    private static String beatenBy(String hand) {
        return switch (hand) {
            case "rock" -> "scissors";
            case "scissors" -> "paper";
            default -> "rock";
        };
    }
}
