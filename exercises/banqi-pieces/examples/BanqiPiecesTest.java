import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;

class BanqiPiecesTest {
    private static final int[] PIECES = {
        25, 15, 16, 3, 11, 27, 12, 28,
        7, 23, 21, 9, 13, 17, 1, 29,
        19, 0, 30, 24, 4, 8, 31, 22,
        20, 26, 5, 14, 18, 10, 2, 6
    };

    @Test
    void piece25IsARedCannon() {
        assertTrue(BanqiPieces.isRed(25));
        assertEquals(5, BanqiPieces.rank(25));
        assertEquals("炮", BanqiPieces.name(25));
    }

    @Test
    void piecesAreLaidOutFaceDown() {
        int[][] board = BanqiPieces.layOut(PIECES.clone());
        assertEquals(57, board[0][0]);
        assertEquals(32, board[2][1]);
    }

    @Test
    void aPieceCanBeFlippedOnce() {
        int[][] board = BanqiPieces.layOut(PIECES.clone());
        assertTrue(BanqiPieces.flip(board, 2, 1));
        assertEquals(0, board[2][1]);
        assertFalse(BanqiPieces.flip(board, 2, 1));
    }

    @Test
    void theFirstFlipDecidesTheSides() {
        assertEquals("undecided", BanqiPieces.colourToMove(-1, 0));
        assertEquals("black", BanqiPieces.colourToMove(25, 1));
        assertEquals("red", BanqiPieces.colourToMove(25, 2));
    }
}
