import java.util.Random;

/** The two methods that both shuffle exercises ask for. */
interface Shuffling {
    void swap(int[] pieces, int i, int j);

    void shuffle(int[] pieces, Random random);
}
