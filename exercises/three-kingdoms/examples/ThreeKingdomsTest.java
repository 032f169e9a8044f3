import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class ThreeKingdomsTest {
    @Test
    void theCentreFileHasTwoLinks() {
        assertEquals(Set.of("184"), Set.copyOf(ThreeKingdoms.links("024")));
        assertEquals(Set.of("154", "254"), Set.copyOf(ThreeKingdoms.links("054")));
    }

    @Test
    void theCentralCannonAttacksBothCentralSoldiers() {
        Map<String, String> board = Sanguo.start();
        board.put("052", board.remove("022"));
        assertTrue(ThreeKingdoms.reach(board, "052").containsAll(Set.of("153", "253")));
    }

    @Test
    void aHorseCrossesByEitherBranch() {
        assertEquals(
                Set.of("041", "061", "032", "072", "034", "074", "144", "164", "244", "264"),
                Set.copyOf(ThreeKingdoms.reach(Sanguo.board("053=N00"), "053")));
    }

    @Test
    void generalsFaceAcrossTheRiver() {
        assertTrue(ThreeKingdoms.generalsFace(Sanguo.board("040=K00 160=K11 250=K22")));
        assertFalse(ThreeKingdoms.generalsFace(Sanguo.board("040=K00 140=K11 250=K22")));
    }

    @Test
    void aFallenArmyIsInheritedOrRemoved() {
        Map<String, String> inherited = Sanguo.board("040=K00 130=R00 140=K11 151=A11 250=K22");
        ThreeKingdoms.play(inherited, "130", "140", true);
        assertEquals(Sanguo.board("040=K00 140=R00 151=A10 250=K22"), inherited);

        Map<String, String> removed = Sanguo.board("040=K00 130=R00 140=K11 151=A11 250=K22");
        ThreeKingdoms.play(removed, "130", "140", false);
        assertEquals(Sanguo.board("040=K00 140=R00 250=K22"), removed);
    }

    @Test
    void aPlayerWithoutAMoveFalls() {
        Map<String, String> board = Sanguo.board("040=K00 041=N00 160=K11 250=K22");
        assertEquals(1, ThreeKingdoms.nextPlayer(board, 2));
        assertEquals(Sanguo.board("160=K11 250=K22"), board);
    }
}
