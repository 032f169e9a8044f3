import java.util.Arrays;
import java.util.Random;

public class FairShuffle {
    /** Exchanges cells i and j, and changes nothing else. */
    public static void swap(int[] pieces, int i, int j) {
        int held = pieces[i];
        pieces[i] = pieces[j];
        pieces[j] = held;
    }

    /** Gives each of the n! orders the same chance, with n - 1 random choices. The bag is the first cells. */
    public static void shuffle(int[] pieces, Random random) {
        for (int inBag = pieces.length; inBag > 1; inBag--) {
            int drawn = random.nextInt(inBag); // The bag's last cell is a choice too: a piece may stay where it is.
            swap(pieces, drawn, inBag - 1);
        }
    }

    public static void main(String[] args) {
        Random random = new Random();
        for (int deal = 0; deal < 5; deal++) {
            int[] pieces = {0, 1, 2, 3, 4, 5, 6, 7};
            shuffle(pieces, random);
            System.out.println(Arrays.toString(pieces));
        }
    }
}
