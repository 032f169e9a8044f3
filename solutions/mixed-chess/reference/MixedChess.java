import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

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

    /** Split once: splitting takes as long as all the rest of a deal. */
    private static final List<String> PIECES = List.of(LOOSE.split(""));

    /** A new board with the pieces on the vacant starting points, in reading order. */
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

    /**
     * For set-ups only. No horse or soldier starts near a general, and two pieces shield it on each side. That leaves a
     * chariot on the nearer point of its file, or a cannon on the farther one.
     */
    public static boolean isAttacked(char[][] board, boolean red) {
        char e6 = board[3][4];
        char e3 = board[6][4];
        return red ? e3 == 'r' || e6 == 'c' : e6 == 'R' || e3 == 'C';
    }

    /** Every order that leaves a general safe is equally likely. */
    public static String deal(Random random) {
        List<String> pieces = new ArrayList<>(PIECES);
        while (true) {
            // Start over, never repair: a repair would make the repaired orders likelier than the rest.
            Collections.shuffle(pieces, random);
            String order = String.join("", pieces);
            char[][] board = place(order);
            if (!isAttacked(board, true) || !isAttacked(board, false)) {
                return order;
            }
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

    public static void main(String[] args) {
        char[][] board = place(deal(new Random()));
        for (char[] row : board) {
            System.out.println(new String(row));
        }
        System.out.println("First to move: " + firstMover(board, "paper", "rock"));
    }
}
