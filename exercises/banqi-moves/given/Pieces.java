/** What a cell of the board can hold. Do not change this file. 棋盤上每一格可能的內容。請不要修改這個檔案。 */
public final class Pieces {
    public static final char EMPTY = '．';
    public static final char FACE_DOWN = '暗';

    // Ranks. 等級。
    public static final int GENERAL = 0;
    public static final int CANNON = 5;
    public static final int SOLDIER = 6;

    private static final String BLACK = "將士象車馬包卒";
    private static final String RED = "帥仕相硨傌炮兵";

    private Pieces() {}

    /** Whether this is a face-up red piece. 是不是翻開的紅棋。 */
    public static boolean isRed(char piece) {
        return RED.indexOf(piece) >= 0;
    }

    /** Whether this is a face-up black piece. 是不是翻開的黑棋。 */
    public static boolean isBlack(char piece) {
        return BLACK.indexOf(piece) >= 0;
    }

    /** From 0 to 6, or -1 for EMPTY and FACE_DOWN. 等級 0 到 6；EMPTY 和 FACE_DOWN 是 -1。 */
    public static int rank(char piece) {
        return Math.max(RED.indexOf(piece), BLACK.indexOf(piece));
    }

    /** A board from 4 rows of 8 characters. 由 4 列、每列 8 個字建立棋盤。 */
    public static char[][] board(String... rows) {
        char[][] board = new char[rows.length][];
        for (int row = 0; row < rows.length; row++) {
            board[row] = rows[row].toCharArray();
        }
        return board;
    }

    /** Prints a board. 印出棋盤。 */
    public static void print(char[][] board) {
        for (char[] row : board) {
            System.out.println(new String(row));
        }
    }
}
