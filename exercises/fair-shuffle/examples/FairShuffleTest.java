import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

// A few examples. The grading checks more. 這裡只是幾個範例，評分時會檢查更多。
class FairShuffleTest {
    @Test
    void swapExchangesTwoCells() {
        int[] pieces = {4, 5, 6};
        FairShuffle.swap(pieces, 0, 2);
        assertArrayEquals(new int[] {6, 5, 4}, pieces);
    }

    @Test
    void shuffleAcceptsAnEmptyArray() {
        FairShuffle.shuffle(new int[0], new Random(42));
    }

    @Test
    void eachOrderOfThreePiecesComesUpAboutOneTimeInSix() {
        Random random = new Random(42);
        Map<String, Integer> counts = new TreeMap<>();
        for (int deal = 0; deal < 60_000; deal++) {
            int[] pieces = {0, 1, 2};
            FairShuffle.shuffle(pieces, random);
            counts.merge(Arrays.toString(pieces), 1, Integer::sum);
        }
        assertEquals(6, counts.size(), "Orders that came up 出現過的順序: " + counts.keySet());
        for (int count : counts.values()) {
            assertTrue(9_500 < count && count < 10_500, "Each should be near 每一種都應該接近 10000: " + counts);
        }
    }
}
