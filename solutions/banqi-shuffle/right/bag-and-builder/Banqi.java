// Draws each piece from the unshuffled part, and builds the whole board before printing it.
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
        for (int left = pieces.length; left > 1; left--) {
            swap(pieces, left - 1, random.nextInt(left));
        }
    }

    public static void printBoard(int[] pieces) {
        StringBuilder board = new StringBuilder("┌─┬─┬─┬─┬─┬─┬─┬─┐\n");
        int cell = 0;
        for (int row = 1; row <= 4; row++) {
            board.append('│');
            for (int column = 1; column <= 8; column++) {
                board.append(NAMES[pieces[cell++]]).append('│');
            }
            board.append(row == 4 ? "\n└─┴─┴─┴─┴─┴─┴─┴─┘" : "\n├─┼─┼─┼─┼─┼─┼─┼─┤\n");
        }
        System.out.print(board);
    }
}
