import java.util.Random;

// The body runs once even when there are no pieces.
public class FairShuffle {
    public static void swap(int[] pieces, int i, int j) {
        int held = pieces[i];
        pieces[i] = pieces[j];
        pieces[j] = held;
    }

    public static void shuffle(int[] pieces, Random random) {
        int inBag = pieces.length;
        do {
            swap(pieces, random.nextInt(inBag), inBag - 1);
        } while (--inBag > 1);
    }
}
