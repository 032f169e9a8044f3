import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Random;
import org.junit.jupiter.api.Test;

class MixedChessTest {
    private static final String USUAL = "rnnrccpppppPPPPPCCRNNR";
    private static final String MIXED = "PnrCpNcPRpnPpNrPpcpRPC";

    @Test
    void piecesFillThePointsInReadingOrder() {
        char[][] board = MixedChess.place(MIXED);
        assertEquals("PnbakabrC", new String(board[0]));
        assertEquals("c.P.R.p.n", new String(board[3]));
    }

    @Test
    void aRedChariotOnE6AttacksTheBlackGeneral() {
        assertTrue(MixedChess.isAttacked(MixedChess.place(MIXED), false));
        assertFalse(MixedChess.isAttacked(MixedChess.place(MIXED), true));
    }

    @Test
    void theSameSeedGivesTheSameDeal() {
        assertEquals(22, MixedChess.deal(new Random(42)).length());
        assertEquals(MixedChess.deal(new Random(42)), MixedChess.deal(new Random(42)));
    }

    @Test
    void anAttackComesBeforeRockPaperScissors() {
        assertEquals("black", MixedChess.firstMover(MixedChess.place(MIXED), "paper", "rock"));
        assertEquals("red", MixedChess.firstMover(MixedChess.place(USUAL), "paper", "rock"));
        assertEquals("again", MixedChess.firstMover(MixedChess.place(USUAL), "rock", "rock"));
    }
}
