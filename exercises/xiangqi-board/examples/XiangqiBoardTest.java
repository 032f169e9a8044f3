import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;

class XiangqiBoardTest {
    @Test
    void eachSideHasItsOwnPalaceAndBank() {
        assertTrue(XiangqiBoard.inPalace(1, 4, true));
        assertFalse(XiangqiBoard.inPalace(1, 4, false));
        assertTrue(XiangqiBoard.acrossRiver(5, true));
        assertFalse(XiangqiBoard.acrossRiver(5, false));
    }

    @Test
    void redStartsOnRankZero() {
        char[][] board = XiangqiBoard.setUp();
        assertEquals("RNBAKABNR", new String(board[0]));
        assertEquals('c', board[7][1]);
        assertEquals('.', board[4][4]);
    }

    @Test
    void readsAndWritesFen() {
        char[][] board = XiangqiBoard.fromFen("3k5/9/9/9/9/9/9/9/4A4/4K3R b - - 0 1");
        assertEquals('k', board[9][3]);
        assertEquals("....K...R", new String(board[0]));
        assertEquals("3k5/9/9/9/9/9/9/9/4A4/4K3R w - - 0 1", XiangqiBoard.toFen(board, true));
    }
}
