import java.util.Arrays;
import java.util.Random;

public class FairShuffle {
    // Task 1: exchange the pieces in cells i and j.
    // 任務 1：交換第 i 格和第 j 格的棋子。
    public static void swap(int[] pieces, int i, int j) {
        throw new UnsupportedOperationException();
    }

    // Task 2: make every order equally likely, with one loop that calls swap. The length is 0 to 1,000.
    // 任務 2：用一個迴圈呼叫 swap，讓每一種順序的機會都一樣。陣列長度是 0 到 1,000。
    public static void shuffle(int[] pieces, Random random) {
        throw new UnsupportedOperationException();
    }

    // Not graded: change it as you like. main 不計分，可以隨意修改。
    public static void main(String[] args) {
        Random random = new Random();
        for (int deal = 0; deal < 5; deal++) {
            int[] pieces = {0, 1, 2, 3, 4, 5, 6, 7};
            shuffle(pieces, random);
            System.out.println(Arrays.toString(pieces));
        }
    }
}
