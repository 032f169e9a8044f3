// Lets Red start, as in xiangqi.
public class BanqiPieces {
    static final String[] BLACK_NAMES = {"將", "士", "象", "車", "馬", "包", "卒"};
    static final String[] RED_NAMES = {"帥", "仕", "相", "硨", "傌", "炮", "兵"};

    static final int EMPTY = -1;
    static final int FACE_DOWN = 32;

    static final String EMPTY_SIGN = "．";
    static final String FACE_DOWN_SIGN = "暗";

    public static boolean isRed(int id) {
        return id >= 16;
    }

    public static int rank(int id) {
        int place = id % 16;
        return Math.min((place + 1) / 2, 6);
    }

    public static String name(int id) {
        return isRed(id) ? RED_NAMES[rank(id)] : BLACK_NAMES[rank(id)];
    }

    public static int[][] layOut(int[] pieces) {
        int[][] board = new int[4][8];
        for (int row = 0; row < 4; row++) {
            for (int column = 0; column < 8; column++) {
                board[row][column] = pieces[8 * row + column] + FACE_DOWN;
            }
        }
        return board;
    }

    public static boolean flip(int[][] board, int row, int column) {
        boolean onBoard = row >= 0 && row < 4 && column >= 0 && column < 8;
        if (!onBoard || board[row][column] < FACE_DOWN) {
            return false;
        }
        board[row][column] -= FACE_DOWN;
        return true;
    }

    public static String colourToMove(int firstFlipped, int turnsPlayed) {
        if (turnsPlayed == 0) {
            return "undecided";
        }
        boolean firstPlayersTurn = turnsPlayed % 2 == 0;
        return firstPlayersTurn ? "red" : "black";
    }

    public static void printBoard(int[][] board) {
        for (int[] row : board) {
            for (int code : row) {
                System.out.print(sign(code));
            }
            System.out.println();
        }
    }

    private static String sign(int code) {
        if (code == EMPTY) {
            return EMPTY_SIGN;
        }
        return code >= FACE_DOWN ? FACE_DOWN_SIGN : name(code);
    }
}
