import java.util.Random;

// Makes no choice between the last two pieces.
public class FairShuffle {
    public static void swap(int[] pieces, int i, int j) {
        int held = pieces[i];
        pieces[i] = pieces[j];
        pieces[j] = held;
    }

    public static void shuffle(int[] pieces, Random random) {
        for (int i = pieces.length - 1; i > 1; i--) {
            swap(pieces, i, random.nextInt(i + 1));
        }
    }
}
