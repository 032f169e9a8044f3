import java.util.Random;

// Fair, but ignores the generator that it is given.
public class FairShuffle {
    public static void swap(int[] pieces, int i, int j) {
        int held = pieces[i];
        pieces[i] = pieces[j];
        pieces[j] = held;
    }

    public static void shuffle(int[] pieces, Random random) {
        for (int i = pieces.length - 1; i > 0; i--) {
            swap(pieces, i, (int) (Math.random() * (i + 1)));
        }
    }
}
