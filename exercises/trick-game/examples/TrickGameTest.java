import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;

class TrickGameTest {
    @Test
    void playersTakeStacksInRotation() {
        String[] hands = TrickGame.deal("炮卒帥象卒兵卒兵馬傌硨包卒仕士兵相將兵傌象馬兵硨相炮車卒仕包士車", 4);
        assertArrayEquals(new String[] {"炮卒馬傌相將相炮", "帥象硨包兵傌車卒", "卒兵卒仕象馬仕包", "卒兵士兵兵硨士車"}, hands);
        assertEquals(1, TrickGame.firstLeader(hands));
    }

    @Test
    void aCombinationHasOneColour() {
        assertTrue(TrickGame.isCombination("相帥仕"));
        assertTrue(TrickGame.isCombination("卒卒卒卒"));
        assertFalse(TrickGame.isCombination("傌馬"));
    }

    @Test
    void theStrongestCombinationTakesTheTrick() {
        assertEquals(2, TrickGame.trickWinner(new String[] {"馬馬", "帥仕", "傌傌"}));
        assertEquals(1, TrickGame.trickWinner(new String[] {"兵兵兵", "包車馬"}));
        assertEquals(1, TrickGame.trickWinner(new String[] {"卒", "士", "士", "相"}));
    }

    @Test
    void aTieForMostIsADraw() {
        assertEquals(-1, TrickGame.mostPieces(new String[] {"帥將", "兵卒", ""}));
    }

    @Test
    void theSmallestPileSetsTheNextHands() {
        String[] piles = {"帥將仕士相象", "", "兵卒"};
        assertArrayEquals(new String[] {"帥將", "", "兵卒"}, TrickGame.nextHands(piles));
        assertArrayEquals(new String[] {"仕士相象", "", ""}, piles);
    }
}
