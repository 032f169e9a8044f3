import java.util.ArrayList;
import java.util.List;

public class Notation {
    static final String START = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1";

    // Tasks 1 and 2: "h2e2" becomes "炮二平五".
    // 任務 1 和 2：把 "h2e2" 寫成 "炮二平五"。
    public static String toChinese(String fen, String move) {
        throw new UnsupportedOperationException();
    }

    // Task 3: "h2e2" becomes "C2=5".
    // 任務 3：把 "h2e2" 寫成 "C2=5"。
    public static String toWxf(String fen, String move) {
        throw new UnsupportedOperationException();
    }

    // Task 4: "炮二平五" and "C2=5" both become "h2e2".
    // 任務 4：把 "炮二平五" 或 "C2=5" 讀成 "h2e2"。
    public static String parse(String fen, String text) {
        throw new UnsupportedOperationException();
    }

    // Not graded: change it as you like. main 不計分，可以隨意修改。
    public static void main(String[] args) {
        XiangqiKit.show(XiangqiKit.board(START));
        System.out.println(toChinese(START, "h2e2"));
        System.out.println(toWxf(START, "h2e2"));
        System.out.println(parse(START, "馬八進七"));
    }
}
