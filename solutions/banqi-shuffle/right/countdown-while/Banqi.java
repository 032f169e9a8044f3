// Makes the fewest swaps that the statement promises will pass, and has no for loop.
import java.util.Random;

public class Banqi {
    static final String[] NAMES = {
        "將", "士", "士", "象", "象", "車", "車", "馬", "馬", "包", "包", "卒", "卒", "卒", "卒", "卒",
        "帥", "仕", "仕", "相", "相", "硨", "硨", "傌", "傌", "炮", "炮", "兵", "兵", "兵", "兵", "兵"
    };

    public static void swap(int[] pieces, int i, int j) {
        if (i != j) {
            pieces[i] += pieces[j];
            pieces[j] = pieces[i] - pieces[j];
            pieces[i] -= pieces[j];
        }
    }

    public static void shuffle(int[] pieces, Random random) {
        int left = 100;
        do {
            int first = random.nextInt(32);
            int second = random.nextInt(32);
            swap(pieces, first, second);
        } while (--left > 0);
    }

    public static void printBoard(int[] pieces) {
        String above = "┌─┬─┬─┬─┬─┬─┬─┬─┐";
        int cell = 0;
        while (cell < 32) {
            String line = "│";
            do {
                line += NAMES[pieces[cell]] + "│";
                cell++;
            } while (cell % 8 != 0);
            System.out.println(above);
            System.out.println(line);
            above = "├─┼─┼─┼─┼─┼─┼─┼─┤";
        }
        System.out.println("└─┴─┴─┴─┴─┴─┴─┴─┘");
    }
}
