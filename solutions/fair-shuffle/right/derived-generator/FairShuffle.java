import java.util.Random;

// A generator of its own, seeded from the one that is given.
public class FairShuffle {
    public static void swap(int[] pieces, int i, int j) {
        int held = pieces[i];
        pieces[i] = pieces[j];
        pieces[j] = held;
    }

    public static void shuffle(int[] pieces, Random random) {
        Random own = new Random(random.nextLong());
        for (int i = pieces.length - 1; i > 0; i--) {
            swap(pieces, i, own.nextInt(i + 1));
        }
    }
}
