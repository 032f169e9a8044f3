import java.util.regex.Pattern;

/** Works on whole strings, and builds the set-up by mirroring. */
public class XiangqiBoard {
    public static boolean inPalace(int rank, int file, boolean red) {
        return Math.max(Math.abs(file - 4), Math.abs(rank - (red ? 1 : 8))) <= 1;
    }

    public static boolean acrossRiver(int rank, boolean red) {
        return rank / 5 == (red ? 1 : 0);
    }

    public static char[][] setUp() {
        String[] half = {"RNBAKABNR", ".........", ".C.....C.", "P.P.P.P.P", "........."};
        char[][] board = new char[10][];
        for (int i = 0; i < half.length; i++) {
            board[i] = half[i].toCharArray();
            board[9 - i] = half[i].toLowerCase().toCharArray();
        }
        return board;
    }

    public static char[][] fromFen(String fen) {
        String points = Pattern.compile("\\d")
                .matcher(fen.replace("/", ""))
                .replaceAll(digit -> ".".repeat(Integer.parseInt(digit.group())));
        char[][] board = new char[10][];
        for (int row = 0; row < 10; row++) {
            board[9 - row] = points.substring(9 * row, 9 * row + 9).toCharArray();
        }
        return board;
    }

    public static String toFen(char[][] board, boolean redToMove) {
        String text = "";
        for (char[] rank : board) {
            text = "/" + String.valueOf(rank) + text;
        }
        text = Pattern.compile("\\.+").matcher(text.substring(1)).replaceAll(run -> "" + run.group().length());
        return String.format("%s %c - - 0 1", text, redToMove ? 'w' : 'b');
    }

    public static void print(char[][] board) {
        String text = "  a b c d e f g h i";
        for (int rank = 0; rank < 10; rank++) {
            String below = rank == 5 ? "  " + "~".repeat(17) + "\r\n" : "";
            text = rank + String.valueOf(board[rank]).replace("", " ") + "\r\n" + below + text;
        }
        System.out.print(text);
    }
}
