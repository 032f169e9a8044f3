import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;

class LinesTest {
    @Test
    void aChariotStopsAtTheFirstPiece() {
        char[][] board = BoardKit.with("Rb1 Pb3 ne1 cg1");
        assertEquals("b1a1 b1b0 b1b2 b1c1 b1d1 b1e1", sorted(Lines.chariotMoves(board, 1, 1)));
    }

    @Test
    void aCannonCapturesOverOneScreen() {
        char[][] board = BoardKit.with("Cb1 pb2 Nd1 ng1 ri1");
        assertEquals("b1a1 b1b0 b1c1 b1g1", sorted(Lines.cannonMoves(board, 1, 1)));
    }

    @Test
    void generalsFaceOnlyAlongAnOpenFile() {
        assertTrue(Lines.generalsFace(BoardKit.with("Ke1 Ne0 ke8 ad7")));
        assertFalse(Lines.generalsFace(BoardKit.with("Ke1 pe4 ke8")));
        assertFalse(Lines.generalsFace(BoardKit.with("Ke1 kd8")));
    }

    private static String sorted(List<String> moves) {
        return String.join(" ", moves.stream().sorted().toList());
    }
}
