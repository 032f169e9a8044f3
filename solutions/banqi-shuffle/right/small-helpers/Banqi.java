// The call of swap, the inner loop and the drawing of the frame each have a method of their own.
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
        for (int n = 0; n < 10 * pieces.length; n++) {
            swapAnyTwo(pieces, random);
        }
    }

    public static void printBoard(int[] pieces) {
        printRule("┌", "┬", "┐");
        for (int start = 0; start < 32; start += 8) {
            if (start != 0) {
                printRule("├", "┼", "┤");
            }
            printRow(pieces, start);
        }
        printRule("└", "┴", "┘");
    }

    private static void swapAnyTwo(int[] pieces, Random random) {
        swap(pieces, anyCell(random), anyCell(random));
    }

    private static int anyCell(Random random) {
        return (int) (random.nextDouble() * 32);
    }

    private static void printRow(int[] pieces, int start) {
        for (int cell = start; cell < start + 8; cell++) {
            System.out.printf("│%s", NAMES[pieces[cell]]);
        }
        System.out.printf("│%n");
    }

    private static void printRule(String left, String joint, String right) {
        System.out.print(left);
        for (int column = 0; column < 8; column++) {
            System.out.print("─" + (column < 7 ? joint : right));
        }
        System.out.println();
    }
}
