import java.util.ArrayList;
import java.util.List;
import java.util.Map;

public class ThreeKingdoms {
    // Task 1: the points that are one step across the river from this one.
    // 任務 1：從這個位置過河一步，可以到哪些位置？
    public static List<String> links(String point) {
        throw new UnsupportedOperationException();
    }

    // Tasks 2 to 4: the points that this piece can go to, without regard to facing generals.
    // 任務 2 到 4：這顆棋子可以走到哪些位置？先不管將帥照面。
    public static List<String> reach(Map<String, String> board, String from) {
        throw new UnsupportedOperationException();
    }

    // Task 5: do any two generals face, and which moves, such as "052-153", may this player make?
    // 任務 5：有沒有兩國的將帥照面？這位玩家有哪些合法的走法（例如 "052-153"）？
    public static boolean generalsFace(Map<String, String> board) {
        throw new UnsupportedOperationException();
    }

    public static List<String> legalMoves(Map<String, String> board, int player) {
        throw new UnsupportedOperationException();
    }

    // Task 6: make a legal move. A fallen army goes to its captor if inherit is true, and is otherwise removed.
    // 任務 6：走一步合法的棋。inherit 是 true 時，亡國的棋子由吃將的一方接收，否則全部拿掉。
    public static void play(Map<String, String> board, String from, String to, boolean inherit) {
        throw new UnsupportedOperationException();
    }

    // Task 7: who moves after mover, and who has won (-1 if nobody has)?
    // 任務 7：mover 之後輪到誰？誰贏了（還沒分出勝負是 -1）？
    public static int nextPlayer(Map<String, String> board, int mover) {
        throw new UnsupportedOperationException();
    }

    public static int winner(Map<String, String> board) {
        throw new UnsupportedOperationException();
    }

    // Not graded: change it as you like. main 不計分，可以隨意修改。
    public static void main(String[] args) {
        Map<String, String> board = Sanguo.start();
        board.put("052", board.remove("022"));
        Sanguo.print(board);
        System.out.println("links(\"054\") = " + links("054"));
        System.out.println("reach(board, \"052\") = " + reach(board, "052"));
        System.out.println("Player 1 has " + legalMoves(board, 1).size() + " moves.");
    }
}
