import java.util.Random;

// Picks from the whole array at every step.
public class FairShuffle {
    public static void swap(int[] pieces, int i, int j) {
        int held = pieces[i];
        pieces[i] = pieces[j];
        pieces[j] = held;
    }

    public static void shuffle(int[] pieces, Random random) {
        for (int i = 0; i < pieces.length; i++) {
            swap(pieces, i, random.nextInt(pieces.length));
        }
    }
}
