// Swaps each cell with any cell, which is a little unfair but within the bar, and paints names into an empty frame.
import java.util.Random;

public class Banqi {
    static final String NAMES = "將士士象象車車馬馬包包卒卒卒卒卒帥仕仕相相硨硨傌傌炮炮兵兵兵兵兵";

    public static void swap(int[] pieces, int i, int j) {
        int held = pieces[i];
        pieces[i] = pieces[j];
        pieces[j] = held;
    }

    public static void shuffle(int[] pieces, Random random) {
        int cell = 0;
        for (int unused : pieces) {
            swap(pieces, cell++, random.nextInt(32));
        }
    }

    public static void printBoard(int[] pieces) {
        char[][] canvas = new char[9][];
        for (int line = 0; line < 9; line++) {
            canvas[line] = (line % 2 == 0 ? "├─┼─┼─┼─┼─┼─┼─┼─┤" : "│".repeat(17)).toCharArray();
        }
        canvas[0] = "┌─┬─┬─┬─┬─┬─┬─┬─┐".toCharArray();
        canvas[8] = "└─┴─┴─┴─┴─┴─┴─┴─┘".toCharArray();
        for (int column = 0; column < 8; column++) {
            for (int row = 0; row < 4; row++) {
                canvas[2 * row + 1][2 * column + 1] = NAMES.charAt(pieces[8 * row + column]);
            }
        }
        for (char[] line : canvas) {
            System.out.println(line);
        }
    }
}
