import java.util.Arrays;

public class TrickGame {
    // A whole set. 一整副棋子。
    static final String SET = "帥仕仕相相硨硨傌傌炮炮兵兵兵兵兵將士士象象車車馬馬包包卒卒卒卒卒";

    // Each piece once, the strongest first. 每種棋子各一顆，由大到小。
    static final String ORDER = "帥將仕士相象硨車傌馬炮包兵卒";

    // The four runs, the strongest first. 四種順，由大到小。
    static final String[] RUNS = {"帥仕相", "將士象", "硨傌炮", "車馬包"};

    // Task 1: the pieces in play, the hands, and the seat that leads first.
    // 任務 1：要用哪些棋子、發棋，以及第一墩由誰先出。
    public static String piecesFor(int players) {
        throw new UnsupportedOperationException();
    }

    public static String[] deal(String row, int players) {
        throw new UnsupportedOperationException();
    }

    public static int firstLeader(String[] hands) {
        throw new UnsupportedOperationException();
    }

    // Task 2: do these 1 to 5 pieces, in any order, form a combination?
    // 任務 2：這 1 到 5 顆棋子（順序不拘）是不是一個組合？
    public static boolean isCombination(String play) {
        throw new UnsupportedOperationException();
    }

    // Task 3: the index of the play that takes the trick. plays[0] is the lead.
    // 任務 3：贏得這一墩的是哪個索引？plays[0] 是最先出的。
    public static int trickWinner(String[] plays) {
        throw new UnsupportedOperationException();
    }

    // Task 4: the seat that took most pieces, or -1 for a draw.
    // 任務 4：吃到最多棋子的座位；和局是 -1。
    public static int mostPieces(String[] piles) {
        throw new UnsupportedOperationException();
    }

    // Task 5: playing on until one seat owns every piece.
    // 任務 5：一直玩到有人拿到全部的棋子。
    public static String collect(String pile, String[] plays) {
        throw new UnsupportedOperationException();
    }

    public static String[] nextHands(String[] piles) {
        throw new UnsupportedOperationException();
    }

    public static int ownerOfAll(String[] piles) {
        throw new UnsupportedOperationException();
    }

    // Not graded: change it as you like. main 不計分，可以隨意修改。
    public static void main(String[] args) {
        String row = "炮卒帥象卒兵卒兵馬傌硨包卒仕士兵相將兵傌象馬兵硨相炮車卒仕包士車";
        System.out.println("The row: " + row);
        System.out.println("For three: " + piecesFor(3));
        String[] hands = deal(row, 4);
        System.out.println("Hands: " + Arrays.toString(hands));
        System.out.println("Seat " + firstLeader(hands) + " leads.");
        String[] plays = {"馬馬", "帥仕", "傌傌"};
        System.out.println("isCombination: " + isCombination(plays[1]));
        System.out.println(Arrays.toString(plays) + " goes to " + trickWinner(plays));
    }
}
