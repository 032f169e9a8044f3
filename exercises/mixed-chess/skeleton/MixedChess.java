import java.util.Random;

public class MixedChess {
    // Rank 9 first. Each ? is a point to fill. 最上面是第 9 橫線，每個 ? 都要放一顆棋子。
    static final String[] LAYOUT = {
        "??bakab??",
        ".........",
        ".?.....?.",
        "?.?.?.?.?",
        ".........",
        ".........",
        "?.?.?.?.?",
        ".?.....?.",
        ".........",
        "??BAKAB??"
    };

    // The 22 pieces that are shuffled. 要洗亂的 22 顆棋子。
    static final String LOOSE = "rrnnccpppppRRNNCCPPPPP";

    // Task 1: a new board, with these 22 pieces on the points marked ?.
    // 任務 1：建立新的棋盤，把這 22 顆棋子依序放到標著 ? 的位置。
    public static char[][] place(String pieces) {
        throw new UnsupportedOperationException();
    }

    // Task 2: is this side's general attacked in this set-up?
    // 任務 2：在這個開局裡，這一方是不是已經被將軍？
    public static boolean isAttacked(char[][] board, boolean red) {
        throw new UnsupportedOperationException();
    }

    // Task 3: the 22 pieces in a fair random order that does not attack both generals.
    // 任務 3：公平地洗亂 22 顆棋子，但不可以讓雙方同時被將軍。
    public static String deal(Random random) {
        throw new UnsupportedOperationException();
    }

    // Task 4: "red", "black" or "again". A hand is "rock", "paper" or "scissors".
    // 任務 4：回傳 "red"、"black" 或 "again"。出的拳是 "rock"、"paper" 或 "scissors"。
    public static String firstMover(char[][] board, String redHand, String blackHand) {
        throw new UnsupportedOperationException();
    }

    // Not graded: change it as you like. main 不計分，可以隨意修改。
    public static void main(String[] args) {
        System.out.println(String.join("\n", LAYOUT) + "\n");
        char[][] board = place("PnrCpNcPRpnPpNrPpcpRPC"); // Later, try place(deal(new Random())).
        for (char[] row : board) {
            System.out.println(new String(row));
        }
        System.out.println("Red attacked: " + isAttacked(board, true));
        System.out.println("Black attacked: " + isAttacked(board, false));
        System.out.println("A deal: " + deal(new Random()));
        System.out.println("First to move: " + firstMover(board, "paper", "rock"));
    }
}
