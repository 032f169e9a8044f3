public class XiangqiBoard {
    static final String START = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1";

    // Task 1: is this point in this side's palace?
    // 任務 1：這個點在這一方的九宮裡嗎？
    public static boolean inPalace(int rank, int file, boolean red) {
        throw new UnsupportedOperationException();
    }

    // Task 1: is this rank across the river, seen from this side?
    // 任務 1：對這一方來說，這條橫線在河的對岸嗎？
    public static boolean acrossRiver(int rank, boolean red) {
        throw new UnsupportedOperationException();
    }

    // Task 2: a new board[rank][file] with all 32 pieces, and '.' on each empty point.
    // 任務 2：建立擺好 32 顆棋子的 board[rank][file]，空的點放 '.'。
    public static char[][] setUp() {
        throw new UnsupportedOperationException();
    }

    // Task 3: a new board with the pieces of a FEN.
    // 任務 3：依照 FEN 建立新的棋盤。
    public static char[][] fromFen(String fen) {
        throw new UnsupportedOperationException();
    }

    // Task 4: the FEN of a board.
    // 任務 4：寫出棋盤的 FEN。
    public static String toFen(char[][] board, boolean redToMove) {
        throw new UnsupportedOperationException();
    }

    // Task 5: print the board, with rank 9 at the top.
    // 任務 5：印出棋盤，第 9 條橫線在最上面。
    public static void print(char[][] board) {
        throw new UnsupportedOperationException();
    }

    // Not graded: change it as you like. main 不計分，可以隨意修改。
    public static void main(String[] args) {
        System.out.println("The set-up as FEN: " + START);
        System.out.println("Is e1 in Red's palace? " + inPalace(1, 4, true));
        char[][] board = setUp();
        System.out.println(new String(board[0]));
        System.out.println(new String(fromFen(START)[9]));
        System.out.println(toFen(board, true));
        print(board);
    }
}
