import java.util.ArrayList;
import java.util.List;

public class Lines {
    // Task 1: any distance along a rank or file, without jumping.
    // 任務 1：沿直線或橫線走，距離不限，不能跳過棋子。
    public static List<String> chariotMoves(char[][] board, int rank, int file) {
        throw new UnsupportedOperationException();
    }

    // Task 2: moves like a chariot, but captures over exactly one piece.
    // 任務 2：走法和車一樣，但吃子時必須恰好跳過一顆棋子。
    public static List<String> cannonMoves(char[][] board, int rank, int file) {
        throw new UnsupportedOperationException();
    }

    // Task 3: are the generals on one file, with nothing between them?
    // 任務 3：將和帥是不是在同一條直線上，而且中間沒有棋子？
    public static boolean generalsFace(char[][] board) {
        throw new UnsupportedOperationException();
    }

    // Not graded: change it as you like. main 不計分，可以隨意修改。
    public static void main(String[] args) {
        char[][] board = BoardKit.with("Ke0 Ra0 Cb2 Pa3 cb7 nb9 ke9");
        BoardKit.show(board);
        System.out.println("Chariot on a0: " + chariotMoves(board, 0, 0));
        System.out.println("Cannon on b2: " + cannonMoves(board, 2, 1));
        System.out.println("Facing: " + generalsFace(board));
    }
}
