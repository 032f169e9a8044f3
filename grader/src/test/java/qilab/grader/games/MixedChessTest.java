package qilab.grader.games;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MixedChessTest {
    private static final String LOOSE = "rrnnccpppppRRNNCCPPPPP";

    private static CompiledAnswer reference;
    private static CompiledAnswer variant;

    @BeforeAll
    static void compile(@TempDir Path scratch) {
        reference = CompiledAnswer.reference("mixed-chess", scratch);
        variant = CompiledAnswer.variant("mixed-chess", scratch);
    }

    @Test
    void referencePassesTheHandoutsExamples() throws ReflectiveOperationException {
        reference.assertPassesTheExamples();
    }

    @Test
    void theUsualOrderGivesTheUsualSetUp() {
        char[][] board = reference.call(char[][].class, "place", "rnnrccpppppPPPPPCCRNNR");
        assertThat(Stream.of(board).map(String::new))
                .containsExactly(
                        "rnbakabnr",
                        ".........",
                        ".c.....c.",
                        "p.p.p.p.p",
                        ".........",
                        ".........",
                        "P.P.P.P.P",
                        ".C.....C.",
                        ".........",
                        "RNBAKABNR");
    }

    /** The reference looks at two points only; the variant tries every enemy piece by the full rules. */
    @Test
    void onlyTheCentreFileCanAttackAtTheStart() {
        Random random = new Random(1);
        List<String> pieces = Arrays.asList(LOOSE.split(""));
        Set<String> seen = new TreeSet<>();
        for (int round = 0; round < 3_000; round++) {
            Collections.shuffle(pieces, random);
            char[][] board = reference.call(char[][].class, "place", String.join("", pieces));
            assertThat(variant.invoke("place", String.join("", pieces))).isEqualTo(board);
            assertThat(attacks(reference, board)).as("%s", pieces).isEqualTo(attacks(variant, board));
            seen.add(attacks(reference, board));
        }
        assertThat(seen).containsExactly("", "black", "red", "redblack");
    }

    @Test
    void aDealIsWholeAndItsAttackedSideStarts() {
        Random random = new Random(2);
        List<String> hands = List.of("rock", "paper", "scissors");
        for (int round = 0; round < 2_000; round++) {
            String deal = reference.call(String.class, "deal", random);
            assertThat(deal.chars().sorted().toArray())
                    .isEqualTo(LOOSE.chars().sorted().toArray());
            char[][] board = reference.call(char[][].class, "place", deal);
            Object[] start = {board, hands.get(round % 3), hands.get(round / 3 % 3)};
            String mover = reference.call(String.class, "firstMover", start);
            assertThat(variant.invoke("firstMover", start)).isEqualTo(mover);
            assertThat(attacks(variant, board)).isIn("", mover);
        }
    }

    private static String attacks(CompiledAnswer answer, char[][] board) {
        return (answer.call(Boolean.class, "isAttacked", board, true) ? "red" : "")
                + (answer.call(Boolean.class, "isAttacked", board, false) ? "black" : "");
    }
}
