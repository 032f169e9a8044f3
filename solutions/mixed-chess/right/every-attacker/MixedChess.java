import java.util.List;
import java.util.Random;

// Draws from a bag, and tries every enemy piece against the general as it would in the middle of a game.
public class MixedChess {
    public static char[][] place(String pieces) {
        String text = String.format(
                "%sbakab%s/........./.%c.....%c./%s/........./........./%s/.%c.....%c./........./%sBAKAB%s",
                pieces.substring(0, 2), pieces.substring(2, 4), pieces.charAt(4), pieces.charAt(5),
                spread(pieces, 6), spread(pieces, 11),
                pieces.charAt(16), pieces.charAt(17), pieces.substring(18, 20), pieces.substring(20));
        char[][] board = new char[10][9];
        for (int row = 0; row < 10; row++) {
            text.getChars(10 * row, 10 * row + 9, board[row], 0);
        }
        return board;
    }

    private static String spread(String pieces, int from) {
        String rank = "" + pieces.charAt(from);
        for (int i = 1; i < 5; i++) {
            rank += "." + pieces.charAt(from + i);
        }
        return rank;
    }

    public static boolean isAttacked(char[][] board, boolean red) {
        for (int row = 0; row < 10; row++) {
            for (int column = 0; column < 9; column++) {
                char piece = board[row][column];
                if (piece != '.' && Character.isUpperCase(piece) != red && hits(board, row, column, red ? 9 : 0)) {
                    return true;
                }
            }
        }
        return false;
    }

    private static boolean hits(char[][] board, int row, int column, int home) {
        int down = home - row;
        int right = 4 - column;
        int between = -1;
        if (down == 0 || right == 0) {
            for (int r = row, c = column; r != home || c != 4; r += Integer.signum(down), c += Integer.signum(right)) {
                between += board[r][c] == '.' ? 0 : 1;
            }
        }
        switch (Character.toUpperCase(board[row][column])) {
            case 'R':
                return between == 0;
            case 'C':
                return between == 1;
            case 'N':
                return Math.abs(down * right) == 2 && board[row + down / 2][column + right / 2] == '.';
            case 'P':
                return Math.abs(down) + Math.abs(right) == 1;
            default:
                return false;
        }
    }

    public static String deal(Random random) {
        StringBuilder bag = new StringBuilder("RNCPPPPPCNRrncpppppcnr");
        StringBuilder drawn = new StringBuilder();
        while (bag.length() > 0) {
            int pick = (int) (random.nextDouble() * bag.length());
            drawn.append(bag.charAt(pick));
            bag.deleteCharAt(pick);
        }
        char[][] board = place(drawn.toString());
        return isAttacked(board, true) && isAttacked(board, false) ? deal(random) : drawn.toString();
    }

    public static String firstMover(char[][] board, String redHand, String blackHand) {
        List<String> hands = List.of("rock", "paper", "scissors");
        int lead = Math.floorMod(hands.indexOf(redHand) - hands.indexOf(blackHand), 3);
        return List.of("again", "red", "black").get(isAttacked(board, false) ? 2 : isAttacked(board, true) ? 1 : lead);
    }
}
