import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Set;
import org.junit.jupiter.api.Test;

class BanqiMovesTest {
    private final char[][] board = Pieces.board(
            "．馬．．．．．暗",
            "士硨．．卒帥士．",
            "．兵．．．．．．",
            "炮．暗．．將車．");

    @Test
    void aPieceStepsToEmptyNeighbours() {
        assertEquals(Set.of(10), Set.copyOf(BanqiMoves.steps(board, 1, 1)));
        assertEquals(Set.of(16, 25), Set.copyOf(BanqiMoves.steps(board, 3, 0)));
    }

    @Test
    void aChariotTakesAHorseButNotAnAdvisor() {
        assertEquals(Set.of(1), Set.copyOf(BanqiMoves.captures(board, 1, 1)));
    }

    @Test
    void aSoldierTakesAGeneralButNotTheOtherWayRound() {
        assertEquals(Set.of(13), Set.copyOf(BanqiMoves.captures(board, 1, 4)));
        assertEquals(Set.of(14), Set.copyOf(BanqiMoves.captures(board, 1, 5)));
    }

    @Test
    void aCannonJumpsOnePiece() {
        assertEquals(Set.of(29), Set.copyOf(BanqiMoves.captures(board, 3, 0)));
    }

    @Test
    void aSideThatCannotMoveHasLost() {
        char[][] cornered = Pieces.board("兵車．．．．．．", "馬．．．．．．．", "．．．．．．．．", "．．．．．．．．");
        assertTrue(BanqiMoves.hasLost(cornered, true, 15));
        assertFalse(BanqiMoves.hasLost(cornered, false, 14));
    }

    @Test
    void theThirdOccurrenceIsADraw() {
        assertFalse(BanqiMoves.isDraw("A B C D A B C D".split(" ")));
        assertTrue(BanqiMoves.isDraw("A B C D A B C D A".split(" ")));
    }
}
