public class BanqiPieces {
    // The names by rank, not by id. 棋子的名稱；索引是等級，不是編號。
    static final String[] BLACK_NAMES = {"將", "士", "象", "車", "馬", "包", "卒"};
    static final String[] RED_NAMES = {"帥", "仕", "相", "硨", "傌", "炮", "兵"};

    // A cell holds EMPTY, a face-up piece's id, or a face-down piece's id + FACE_DOWN.
    // 每一格的代碼：空格是 EMPTY，翻開的棋子是編號，蓋著的棋子是編號 + FACE_DOWN。
    static final int EMPTY = -1;
    static final int FACE_DOWN = 32;

    static final String EMPTY_SIGN = "．";
    static final String FACE_DOWN_SIGN = "暗";

    // Task 1: the colour, rank and name of the piece with this id.
    // 任務 1：由編號得到棋子的顏色、等級和名稱。
    public static boolean isRed(int id) {
        throw new UnsupportedOperationException();
    }

    public static int rank(int id) {
        throw new UnsupportedOperationException();
    }

    public static String name(int id) {
        throw new UnsupportedOperationException();
    }

    // Task 2: a new board of 4 rows and 8 columns, with every piece face down.
    // 任務 2：建立 4 列、8 欄的新棋盤，每顆棋子都蓋著。
    public static int[][] layOut(int[] pieces) {
        throw new UnsupportedOperationException();
    }

    // Task 3: turn a face-down piece up, and say whether that was possible.
    // 任務 3：翻開一顆蓋著的棋子，並回傳有沒有翻成。
    public static boolean flip(int[][] board, int row, int column) {
        throw new UnsupportedOperationException();
    }

    // Task 4: "red", "black" or "undecided".
    // 任務 4：回傳 "red"、"black" 或 "undecided"。
    public static String colourToMove(int firstFlipped, int turnsPlayed) {
        throw new UnsupportedOperationException();
    }

    // Task 5: print the board as the players see it.
    // 任務 5：印出玩家看到的棋盤。
    public static void printBoard(int[][] board) {
        throw new UnsupportedOperationException();
    }

    // Not graded: change it as you like. main 不計分，可以隨意修改。
    public static void main(String[] args) {
        System.out.println("Piece 25 is " + RED_NAMES[5] + ". Your methods say:");
        System.out.println("isRed " + isRed(25));
        System.out.println("rank " + rank(25));
        System.out.println("name " + name(25));
        int[][] board = layOut(new int[] {
            25, 15, 16, 3, 11, 27, 12, 28,
            7, 23, 21, 9, 13, 17, 1, 29,
            19, 0, 30, 24, 4, 8, 31, 22,
            20, 26, 5, 14, 18, 10, 2, 6
        });
        System.out.println("flip " + flip(board, 2, 1));
        System.out.println("colourToMove " + colourToMove(board[2][1], 1));
        printBoard(board);
    }
}
