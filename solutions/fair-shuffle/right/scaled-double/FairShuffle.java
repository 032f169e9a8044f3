import java.util.Random;

// Choices that cannot be listed, so that sampling decides.
public class FairShuffle {
    public static void swap(int[] pieces, int i, int j) {
        int held = pieces[i];
        pieces[i] = pieces[j];
        pieces[j] = held;
    }

    public static void shuffle(int[] pieces, Random random) {
        int next = 0;
        while (next < pieces.length) {
            int left = pieces.length - next;
            swap(pieces, next, next + (int) (random.nextDouble() * left));
            next++;
        }
    }
}
