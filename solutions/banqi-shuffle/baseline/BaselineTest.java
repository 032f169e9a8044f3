import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

/**
 * The checks as other graders run them, in one JVM with the answer, for {@code qilab benchmark speed}. The loop rules
 * only count words here, which can only make this baseline quicker.
 */
class BaselineTest {
    private static final String NAMES = "將士士象象車車馬馬包包卒卒卒卒卒帥仕仕相相硨硨傌傌炮炮兵兵兵兵兵";

    @Test
    void swap() {
        int[] pieces = {4, 5, 6};
        Banqi.swap(pieces, 0, 2);
        Banqi.swap(pieces, 1, 1);
        assertArrayEquals(new int[] {6, 5, 4}, pieces);
    }

    @Test
    void permutation() {
        Random random = new Random(1);
        for (int trial = 0; trial < 200; trial++) {
            int[] pieces = shuffled(random);
            Arrays.sort(pieces);
            assertArrayEquals(ordered(), pieces);
        }
    }

    @Test
    void seeded() {
        for (int seed = 0; seed < 12; seed++) {
            assertArrayEquals(shuffled(new Random(seed)), shuffled(new Random(seed)));
        }
    }

    @Test
    void mixed() {
        int[] counts = new int[32 * 32];
        Set<Integer> boards = new HashSet<>();
        Random random = new Random(1);
        for (int trial = 0; trial < 20_000; trial++) {
            int[] pieces = shuffled(random);
            boards.add(Arrays.hashCode(pieces));
            for (int cell = 0; cell < 32; cell++) {
                counts[32 * pieces[cell] + cell]++;
            }
        }
        for (int count : counts) {
            assertTrue(count >= 313 && count <= 1_250);
        }
        assertTrue(boards.size() > 19_800);
    }

    @Test
    void board() {
        for (int seed = 0; seed < 6; seed++) {
            int[] pieces = shuffled(new Random(seed));
            StringBuilder expected = new StringBuilder("┌─┬─┬─┬─┬─┬─┬─┬─┐\n");
            for (int cell = 0; cell < 32; cell++) {
                expected.append('│').append(NAMES.charAt(pieces[cell]));
                if (cell % 8 == 7) {
                    expected.append(cell < 31 ? "│\n├─┼─┼─┼─┼─┼─┼─┼─┤\n" : "│\n└─┴─┴─┴─┴─┴─┴─┴─┘\n");
                }
            }
            PrintStream console = System.out;
            ByteArrayOutputStream printed = new ByteArrayOutputStream();
            System.setOut(new PrintStream(printed, true, UTF_8));
            Banqi.printBoard(pieces);
            System.setOut(console);
            assertEquals(expected.toString(), printed.toString(UTF_8).replace("\r", ""));
        }
    }

    @Test
    void oneLoop() throws IOException {
        assertEquals(1, loopsBetween("void shuffle", "void printBoard"));
    }

    @Test
    void twoLoops() throws IOException {
        assertEquals(2, loopsBetween("void printBoard", "void main"));
    }

    private static int loopsBetween(String start, String end) throws IOException {
        String source = Files.readString(Path.of(System.getProperty("answer")));
        return source.substring(source.indexOf(start), source.indexOf(end)).split("for \\(", -1).length - 1;
    }

    private static int[] shuffled(Random random) {
        int[] pieces = ordered();
        Banqi.shuffle(pieces, random);
        return pieces;
    }

    private static int[] ordered() {
        int[] pieces = new int[32];
        for (int id = 0; id < 32; id++) {
            pieces[id] = id;
        }
        return pieces;
    }
}
