import java.util.Random;

// The loop exchanges the cells itself, and swap overwrites one.
public class FairShuffle {
    public static void swap(int[] pieces, int i, int j) {
        pieces[i] = pieces[j];
        pieces[j] = pieces[i];
    }

    public static void shuffle(int[] pieces, Random random) {
        for (int i = pieces.length - 1; i > 0; i--) {
            int drawn = random.nextInt(i + 1);
            int held = pieces[drawn];
            pieces[drawn] = pieces[i];
            pieces[i] = held;
        }
    }
}
