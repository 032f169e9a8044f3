import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import org.junit.jupiter.api.Test;

class BanqiRowTest {
    @Test
    void printsEightPieces() {
        assertEquals("│炮│卒│帥│象│卒│兵│卒│兵│\n", printed(25, 15, 16, 3, 11, 27, 12, 28));
    }

    @Test
    void printsTheTwoGenerals() {
        assertEquals("│將│帥│\n", printed(0, 16));
    }

    private static String printed(int... pieces) {
        PrintStream screen = System.out;
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        System.setOut(new PrintStream(output, true, UTF_8));
        try {
            BanqiRow.printRow(pieces);
        } finally {
            System.setOut(screen);
        }
        return output.toString(UTF_8).replaceAll(" *\r?\n", "\n");
    }
}
