import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;

class FiveTigersTest {
    @Test
    void listsSingleAndDoubleSteps() {
        List<String> turns = FiveTigers.turns("5k3/9/9/9/9/2P6/P8/9/9/3K5 w - - 0 1");
        assertEquals(
                "a3a4 a3a4+a4a5 a3a4+c4c5 c4c5 c4c5+a3a4 c4c5+c5b5 c4c5+c5c6 c4c5+c5d5 d0d1 d0e0",
                String.join(" ", turns.stream().sorted().toList()));
    }

    @Test
    void aFirstStepThatGivesCheckEndsTheTurn() {
        List<String> turns = FiveTigers.turns("4k4/9/4P4/9/9/9/9/9/9/3K5 w - - 0 1");
        assertTrue(turns.contains("e7e8"));
        assertFalse(turns.contains("e7e8+e8e9"));
        assertTrue(turns.contains("e7d7+d7d8"));
    }

    @Test
    void partnersTakeTurns() {
        assertEquals("Red 1", FiveTigers.whoseTurn("", true));
        assertEquals("Red 2", FiveTigers.whoseTurn("e3e4+e4e5 h9g7", true));
        assertEquals("Red 2", FiveTigers.whoseTurn("h9g7 a3a4 b9c7", false));
    }
}
