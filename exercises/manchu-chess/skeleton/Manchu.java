import java.util.ArrayList;
import java.util.List;

public class Manchu {
    static final String START = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/9/9/M1BAKAB2 w - - 0 1";

    // Tasks 1 and 2: every legal move of the side to move, each once, in any order.
    // 任務 1 和 2：輪到的一方所有合法的著法，每個只列一次，順序不拘。
    public static List<String> legalMoves(String fen) {
        throw new UnsupportedOperationException();
    }

    // Task 3: "play", "check" or "lost", for the side to move.
    // 任務 3：輪到的一方是 "play"、"check" 還是 "lost"。
    public static String status(String fen) {
        throw new UnsupportedOperationException();
    }

    // Not graded: change it as you like. main 不計分，可以隨意修改。
    public static void main(String[] args) {
        XiangqiKit.show(XiangqiKit.board(START));
        System.out.println(legalMoves(START));
        System.out.println(status(START));
    }
}
