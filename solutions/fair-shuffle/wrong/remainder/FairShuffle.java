import java.util.Random;

// Takes a remainder of a range that it does not divide.
public class FairShuffle {
    public static void swap(int[] pieces, int i, int j) {
        int held = pieces[i];
        pieces[i] = pieces[j];
        pieces[j] = held;
    }

    public static void shuffle(int[] pieces, Random random) {
        for (int i = pieces.length - 1; i > 0; i--) {
            swap(pieces, i, random.nextInt(5040) % (i + 1));
        }
    }
}
