import java.util.Random;

// Fair, but draws from the whole array until it hits the bag.
public class FairShuffle {
    public static void swap(int[] pieces, int i, int j) {
        int held = pieces[i];
        pieces[i] = pieces[j];
        pieces[j] = held;
    }

    public static void shuffle(int[] pieces, Random random) {
        int inBag = pieces.length;
        while (inBag > 1) {
            int drawn = random.nextInt(pieces.length);
            if (drawn < inBag) {
                swap(pieces, drawn, --inBag);
            }
        }
    }
}
