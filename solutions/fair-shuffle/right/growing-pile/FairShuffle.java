import java.util.Random;

// Each new piece takes a random place among those before it.
public class FairShuffle {
    public static void swap(int[] pieces, int i, int j) {
        int held = pieces[i];
        pieces[i] = pieces[j];
        pieces[j] = held;
    }

    public static void shuffle(int[] pieces, Random random) {
        for (int i = 1; i < pieces.length; i++) {
            swap(pieces, i, random.nextInt(i + 1));
        }
    }
}
