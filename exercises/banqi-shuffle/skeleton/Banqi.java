import java.util.Random;

public class Banqi {
    // The name of each piece, by its id. 每顆棋子的名稱，索引就是棋子的編號。
    static final String[] NAMES = {
        "將", "士", "士", "象", "象", "車", "車", "馬", "馬", "包", "包", "卒", "卒", "卒", "卒", "卒",
        "帥", "仕", "仕", "相", "相", "硨", "硨", "傌", "傌", "炮", "炮", "兵", "兵", "兵", "兵", "兵"
    };

    // Task 1: exchange the pieces in cells i and j.
    // 任務 1：交換第 i 格和第 j 格的棋子。
    public static void swap(int[] pieces, int i, int j) {
        throw new UnsupportedOperationException();
    }

    // Task 2: mix the 32 pieces with one loop that calls swap. 100 to 10,000 random pair swaps are enough.
    // 任務 2：用一個迴圈呼叫 swap，把 32 顆棋子洗亂。隨機挑兩格交換 100 到 10,000 次就夠了。
    public static void shuffle(int[] pieces, Random random) {
        throw new UnsupportedOperationException();
    }

    // Task 3: print 4 rows of 8 pieces with two nested loops. The frame uses ┌ ┬ ┐ ├ ┼ ┤ └ ┴ ┘ ─ │
    // 任務 3：用雙層迴圈印出 4 列、每列 8 顆棋子。框線字元可以從上一行複製。
    public static void printBoard(int[] pieces) {
        throw new UnsupportedOperationException();
    }

    // Not graded: change it as you like. main 不計分，可以隨意修改。
    public static void main(String[] args) {
        int[] pieces = new int[32];
        for (int id = 0; id < pieces.length; id++) {
            pieces[id] = id;
        }
        shuffle(pieces, new Random());
        printBoard(pieces);
    }
}
