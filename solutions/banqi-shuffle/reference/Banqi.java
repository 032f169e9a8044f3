import java.util.Random;

public class Banqi {
    static final String[] NAMES = {
        "將", "士", "士", "象", "象", "車", "車", "馬", "馬", "包", "包", "卒", "卒", "卒", "卒", "卒",
        "帥", "仕", "仕", "相", "相", "硨", "硨", "傌", "傌", "炮", "炮", "兵", "兵", "兵", "兵", "兵"
    };

    /** Exchanges cells i and j, and changes nothing else. */
    public static void swap(int[] pieces, int i, int j) {
        int held = pieces[i]; // Keep this piece first: the next line overwrites its cell.
        pieces[i] = pieces[j];
        pieces[j] = held;
    }

    /** Mixes the pieces so that each is about as likely to land on one cell as on another. */
    public static void shuffle(int[] pieces, Random random) {
        for (int swaps = 0; swaps < 200; swaps++) {
            swap(pieces, random.nextInt(pieces.length), random.nextInt(pieces.length));
        }
    }

    /** Prints the pieces in 4 rows of 8. */
    public static void printBoard(int[] pieces) {
        System.out.println("┌─┬─┬─┬─┬─┬─┬─┬─┐");
        for (int row = 0; row < 4; row++) {
            if (row > 0) {
                System.out.println("├─┼─┼─┼─┼─┼─┼─┼─┤");
            }
            for (int column = 0; column < 8; column++) {
                System.out.print("│" + NAMES[pieces[8 * row + column]]);
            }
            System.out.println("│");
        }
        System.out.println("└─┴─┴─┴─┴─┴─┴─┴─┘");
    }

    public static void main(String[] args) {
        int[] pieces = new int[32];
        for (int id = 0; id < pieces.length; id++) {
            pieces[id] = id;
        }
        shuffle(pieces, new Random());
        printBoard(pieces);
    }
}
