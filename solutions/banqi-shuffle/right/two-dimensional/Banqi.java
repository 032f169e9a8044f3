// Makes the most swaps that the statement promises will pass, and prints from an int[4][8]; main has its own loop.
import java.util.Random;

public class Banqi {
    static final String[] NAMES = {
        "將", "士", "士", "象", "象", "車", "車", "馬", "馬", "包", "包", "卒", "卒", "卒", "卒", "卒",
        "帥", "仕", "仕", "相", "相", "硨", "硨", "傌", "傌", "炮", "炮", "兵", "兵", "兵", "兵", "兵"
    };

    public static void swap(int[] pieces, int i, int j) {
        int held = pieces[i];
        pieces[i] = pieces[j];
        pieces[j] = held;
    }

    public static void shuffle(int[] pieces, Random random) {
        for (int n = 1; n <= 10_000; n++) {
            int pair = random.nextInt(32 * 32);
            swap(pieces, pair / 32, pair % 32);
        }
    }

    public static void printBoard(int[] pieces) {
        int[][] board = new int[4][8];
        for (int cell = 0; cell < 32; cell++) {
            board[cell / 8][cell % 8] = pieces[cell];
        }
        System.out.println("┌─┬─┬─┬─┬─┬─┬─┬─┐");
        for (int[] row : board) {
            for (int id : row) {
                System.out.print("│");
                System.out.print(NAMES[id]);
            }
            System.out.println("│");
            System.out.println(row == board[3] ? "└─┴─┴─┴─┴─┴─┴─┴─┘" : "├─┼─┼─┼─┼─┼─┼─┼─┤");
        }
    }

    public static void main(String[] args) {
        int[] pieces = new int[32];
        for (int id = 0; id < 32; id++) {
            pieces[id] = id;
        }
        shuffle(pieces, new Random(42));
        printBoard(pieces);
    }
}
