import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;

class ManchuTest {
    private static final String HORSE_CHECK = "4k4/9/5M3/9/9/9/9/9/9/3K5 b - - 0 1";

    @Test
    void movesAsChariotHorseAndCannon() {
        List<String> moves = Manchu.legalMoves("5k3/9/9/9/9/1n7/9/1p7/1M2A4/4K4 w - - 0 1");
        assertEquals(
                List.of("b1a1", "b1b0", "b1b2", "b1b4", "b1c1", "b1d0", "b1d1", "b1d2"),
                moves.stream().filter(move -> move.startsWith("b1")).sorted().toList());
    }

    @Test
    void blackMustEscapeFromAllThree() {
        assertEquals(List.of("e9e8"), Manchu.legalMoves(HORSE_CHECK));
    }

    @Test
    void givesCheckAndMate() {
        assertEquals("check", Manchu.status(HORSE_CHECK));
        assertEquals("lost", Manchu.status("3k5/9/9/9/9/3M5/9/9/9/4K4 b - - 0 1"));
    }
}
