import java.util.Arrays;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

// Looks everything up, treats "face down" as a bit, and catches a bad index.
public class BanqiPieces {
    private static final String NAMES = "將士士象象車車馬馬包包卒卒卒卒卒帥仕仕相相俥俥傌傌炮炮兵兵兵兵兵";
    private static final String SIGNS = "．" + NAMES + "暗".repeat(32);

    public static boolean isRed(int id) {
        return (id & 16) != 0;
    }

    public static int rank(int id) {
        return "將士象車馬包卒".indexOf(NAMES.charAt(id & 15));
    }

    public static String name(int id) {
        return String.valueOf(NAMES.charAt(id));
    }

    public static int[][] layOut(int[] pieces) {
        return IntStream.of(0, 8, 16, 24)
                .mapToObj(start -> Arrays.stream(pieces, start, start + 8).map(id -> id | 32).toArray())
                .toArray(int[][]::new);
    }

    public static boolean flip(int[][] board, int row, int column) {
        try {
            if (board[row][column] >> 5 != 1) {
                return false;
            }
        } catch (ArrayIndexOutOfBoundsException outside) {
            return false;
        }
        int[] changed = board[row].clone();
        changed[column] &= 31;
        board[row] = changed;
        return true;
    }

    public static String colourToMove(int firstFlipped, int turnsPlayed) {
        String[] colours = {"black", "red"};
        return firstFlipped < 0 ? "undecided" : colours[(firstFlipped / 16 + turnsPlayed) % 2];
    }

    public static void printBoard(int[][] board) {
        StringJoiner text = new StringJoiner(" \r\n");
        for (int[] row : board) {
            text.add(IntStream.of(row).mapToObj(code -> SIGNS.substring(code + 1, code + 2)).collect(Collectors.joining()));
        }
        System.out.print(text);
    }
}
