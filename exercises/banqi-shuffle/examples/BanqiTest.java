import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

// A few examples. The grading checks more. 這裡只是幾個範例，評分時會檢查更多。
class BanqiTest {
    @Test
    void swapExchangesTwoCells() {
        int[] pieces = {25, 15, 16, 3};
        Banqi.swap(pieces, 0, 2);
        assertArrayEquals(new int[] {16, 15, 25, 3}, pieces);
    }

    @Test
    void shuffleMovesThePiecesAndKeepsThemAll() {
        int[] ordered = IntStream.range(0, 32).toArray();
        int[] pieces = ordered.clone();
        Banqi.shuffle(pieces, new Random(42));
        assertFalse(Arrays.equals(ordered, pieces), "No piece moved. 棋子都沒有移動。");
        Arrays.sort(pieces);
        assertArrayEquals(ordered, pieces, "A piece was lost. 有棋子不見了。");
    }

    @Test
    void printBoardDrawsTheExample() {
        int[] pieces = {
            25, 15, 16,  3, 11, 27, 12, 28,
             7, 23, 21,  9, 13, 17,  1, 29,
            19,  0, 30, 24,  4,  8, 31, 22,
            20, 26,  5, 14, 18, 10,  2,  6
        };
        assertEquals("""
                ┌─┬─┬─┬─┬─┬─┬─┬─┐
                │炮│卒│帥│象│卒│兵│卒│兵│
                ├─┼─┼─┼─┼─┼─┼─┼─┤
                │馬│傌│硨│包│卒│仕│士│兵│
                ├─┼─┼─┼─┼─┼─┼─┼─┤
                │相│將│兵│傌│象│馬│兵│硨│
                ├─┼─┼─┼─┼─┼─┼─┼─┤
                │相│炮│車│卒│仕│包│士│車│
                └─┴─┴─┴─┴─┴─┴─┴─┘""", printed(pieces));
    }

    // What printBoard prints, without the differences that the grading forgives.
    // printBoard 印出的內容，已去掉評分時不計較的差異。
    private static String printed(int[] pieces) {
        PrintStream screen = System.out;
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        System.setOut(new PrintStream(output, true, UTF_8));
        try {
            Banqi.printBoard(pieces);
        } finally {
            System.setOut(screen);
        }
        return output.toString(UTF_8).replaceAll(" *\r?\n", "\n").replace("──", "─").replace('俥', '硨').stripTrailing();
    }
}
