import java.util.Random;

// Mixes 32 pieces well, but not 1,000, and wastes choices.
public class FairShuffle {
    public static void swap(int[] pieces, int i, int j) {
        int held = pieces[i];
        pieces[i] = pieces[j];
        pieces[j] = held;
    }

    public static void shuffle(int[] pieces, Random random) {
        for (int n = 0; n < 300 && pieces.length > 1; n++) {
            swap(pieces, random.nextInt(pieces.length), random.nextInt(pieces.length));
        }
    }
}
