import java.util.ArrayList;
import java.util.List;

public class LegalMoves {
    static final String START = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1";

    // Task 1: every legal move of the side to move, such as "h2e2", in any order.
    // 任務 1：輪到的一方所有合法的著法（例如 "h2e2"），順序不拘。
    public static List<String> legalMoves(String fen) {
        throw new UnsupportedOperationException();
    }

    // Task 2: "play", "check" or "lost", for the side to move.
    // 任務 2：輪到的一方是 "play"、"check" 還是 "lost"。
    public static String status(String fen) {
        throw new UnsupportedOperationException();
    }

    // Task 3: how many sequences of exactly depth legal moves there are.
    // 任務 3：恰好走 depth 步，一共有幾種合法的走法。
    public static long perft(String fen, int depth) {
        throw new UnsupportedOperationException();
    }

    // Not graded: change it as you like. main 不計分，可以隨意修改。
    public static void main(String[] args) {
        XiangqiKit.show(XiangqiKit.board(START));
        System.out.println(legalMoves(START));
        System.out.println(status(START));
        for (int depth = 0; depth <= 3; depth++) {
            System.out.println("Depth " + depth + ": " + perft(START, depth));
        }
    }
}
