import java.util.ArrayList;
import java.util.List;

public class FiveTigers {
    static final String START = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/9/9/2BAKAB2 w - - 0 1";

    // Tasks 1 and 2: every legal turn, such as "e3e4" or "e3e4+e4e5", in any order.
    // 任務 1 和 2：所有合法的回合（例如 "e3e4" 或 "e3e4+e4e5"），順序不拘。
    public static List<String> turns(String fen) {
        throw new UnsupportedOperationException();
    }

    // Task 3: "Red 1", "Black 1", "Red 2" or "Black 2".
    // 任務 3：回傳 "Red 1"、"Black 1"、"Red 2" 或 "Black 2"。
    public static String whoseTurn(String played, boolean redStarts) {
        throw new UnsupportedOperationException();
    }

    // Not graded: change it as you like. main 不計分，可以隨意修改。
    public static void main(String[] args) {
        XiangqiKit.show(XiangqiKit.board(START));
        System.out.println(turns(START));
        System.out.println(whoseTurn("e3e4+e4e5 h9g7", true));
    }
}
