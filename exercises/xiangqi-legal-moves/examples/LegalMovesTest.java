import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;

class LegalMovesTest {
    private static final String START = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1";
    private static final String CHECK = "5k3/9/9/9/R3r4/9/9/9/9/4K4 w - - 0 1";

    @Test
    void aCheckMustBeAnswered() {
        assertEquals("a5e5 e0d0", sorted(LegalMoves.legalMoves(CHECK)));
    }

    @Test
    void aHorseThatShieldsItsGeneralCannotMove() {
        assertEquals("e0d0 e0e1", sorted(LegalMoves.legalMoves("5k3/9/9/9/4r4/9/9/4N4/9/4K4 w - - 0 1")));
    }

    @Test
    void tellsPlayCheckAndLostApart() {
        assertEquals("play", LegalMoves.status(START));
        assertEquals("check", LegalMoves.status(CHECK));
        assertEquals("lost", LegalMoves.status("5k3/9/9/9/9/9/9/9/4p4/3K5 w - - 0 1"));
    }

    @Test
    void countsTheFirstMovesOfAGame() {
        assertEquals(1, LegalMoves.perft(START, 0));
        assertEquals(44, LegalMoves.perft(START, 1));
        assertEquals(1920, LegalMoves.perft(START, 2));
    }

    private static String sorted(List<String> moves) {
        return String.join(" ", moves.stream().sorted().toList());
    }
}
