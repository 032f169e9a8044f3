// printBoard separates the pieces with the keyboard's |, which only looks like │.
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
        for (int row = 0; row < 4; row++) {
            for (int column = 0; column < 8; column++) {
                System.out.print("|" + NAMES[pieces[8 * row + column]]);
            }
            System.out.println("|");
            System.out.println(row < 3 ? "├─┼─┼─┼─┼─┼─┼─┼─┤" : "└─┴─┴─┴─┴─┴─┴─┴─┘");
        }
    }
}
