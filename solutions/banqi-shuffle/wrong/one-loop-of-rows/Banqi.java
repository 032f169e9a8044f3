// printBoard has one loop, and spells out the eight columns of a row.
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
        for (int n = 0; n < 150; n++) {
            swap(pieces, random.nextInt(32), random.nextInt(32));
        }
    }

    public static void printBoard(int[] pieces) {
        System.out.println("┌─┬─┬─┬─┬─┬─┬─┬─┐");
        for (int c = 0; c < 32; c += 8) {
            System.out.println("│" + NAMES[pieces[c]] + "│" + NAMES[pieces[c + 1]] + "│" + NAMES[pieces[c + 2]]
                    + "│" + NAMES[pieces[c + 3]] + "│" + NAMES[pieces[c + 4]] + "│" + NAMES[pieces[c + 5]]
                    + "│" + NAMES[pieces[c + 6]] + "│" + NAMES[pieces[c + 7]] + "│");
            System.out.println(c < 24 ? "├─┼─┼─┼─┼─┼─┼─┼─┤" : "└─┴─┴─┴─┴─┴─┴─┴─┘");
        }
    }
}
