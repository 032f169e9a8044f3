import java.util.ArrayList;
import java.util.List;

public class BanqiMoves {
    // Task 1: the empty cells that the piece can step to, each as 8 * row + column.
    // 任務 1：這顆棋子可以走到哪些空格？每一格用 8 * 列 + 欄表示。
    public static List<Integer> steps(char[][] board, int row, int column) {
        throw new UnsupportedOperationException();
    }

    // Tasks 2 and 3: the cells of the enemies that the piece can capture.
    // 任務 2、3：這顆棋子可以吃掉哪幾格的敵方棋子？
    public static List<Integer> captures(char[][] board, int row, int column) {
        throw new UnsupportedOperationException();
    }

    // Task 4: has the side whose turn it is lost?
    // 任務 4：輪到的這一方輸了嗎？
    public static boolean hasLost(char[][] board, boolean red, int piecesLost) {
        throw new UnsupportedOperationException();
    }

    // Task 5: is the game drawn, given its positions since the last flip or capture?
    // 任務 5：由上一次翻棋或吃子以來的局面，判斷是不是和棋。
    public static boolean isDraw(String[] positions) {
        throw new UnsupportedOperationException();
    }

    // Not graded: change it as you like. main 不計分，可以隨意修改。
    public static void main(String[] args) {
        char[][] board = Pieces.board(
                "．馬．．．．．暗",
                "士硨．．卒帥士．",
                "．兵．．．．．．",
                "炮．暗．．將車．");
        Pieces.print(board);
        System.out.println("steps(board, 1, 1) = " + steps(board, 1, 1));
        System.out.println("captures(board, 1, 1) = " + captures(board, 1, 1));
        System.out.println("captures(board, 3, 0) = " + captures(board, 3, 0));
        System.out.println("hasLost(board, true, 11) = " + hasLost(board, true, 11));
    }
}
