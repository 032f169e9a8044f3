import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;

class StepsTest {
    @Test
    void generalAndAdvisorStayInThePalace() {
        char[][] board = BoardKit.with("Kd1 Ad0 pe1");
        assertEquals("d1d2 d1e1", sorted(Steps.generalMoves(board, 1, 3)));
        assertEquals("d0e1", sorted(Steps.advisorMoves(board, 0, 3)));
    }

    @Test
    void theEyeAndTheRiverStopAnElephant() {
        assertEquals("c4a2", sorted(Steps.elephantMoves(BoardKit.with("Bc4 nd3"), 4, 2)));
    }

    @Test
    void aPieceOnItsLegStopsAHorse() {
        assertEquals("d4b3 d4b5 d4c2 d4e2 d4f3 d4f5", sorted(Steps.horseMoves(BoardKit.with("Nd4 pd5 cf5"), 4, 3)));
    }

    @Test
    void aSoldierStepsSidewaysOnlyAcrossTheRiver() {
        char[][] board = BoardKit.with("Pc4 Pg5");
        assertEquals("c4c5", sorted(Steps.soldierMoves(board, 4, 2)));
        assertEquals("g5f5 g5g6 g5h5", sorted(Steps.soldierMoves(board, 5, 6)));
    }

    private static String sorted(List<String> moves) {
        return String.join(" ", moves.stream().sorted().toList());
    }
}
