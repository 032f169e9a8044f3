package qilab.grader.games;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ThreeKingdomsTest {
    private static final List<String> POINTS = IntStream.range(0, 135)
            .mapToObj(index -> "" + index / 45 + (index / 5 % 9 + 1) + index % 5)
            .toList();

    private static CompiledAnswer reference;
    private static CompiledAnswer variant;

    @BeforeAll
    static void compile(@TempDir Path scratch) {
        reference = CompiledAnswer.reference("three-kingdoms", scratch);
        variant = CompiledAnswer.variant("three-kingdoms", scratch);
    }

    @Test
    void referencePassesTheHandoutsExamples() throws ReflectiveOperationException {
        reference.assertPassesTheExamples();
    }

    @Test
    void everyRiverLinkLeadsBothWays() {
        int ends = 0;
        for (String point : POINTS) {
            assertThat(reference.set("links", point)).isEqualTo(variant.set("links", point));
            for (String bank : reference.set("links", point)) {
                assertThat(reference.set("links", bank)).contains(point);
                ends++;
            }
        }
        assertThat(ends).as("each of three pairs shares five files").isEqualTo(2 * 3 * 5);
    }

    @ParameterizedTest
    @CsvSource({"053, 054, 144 164 244 264", "044, 054, 063 244"})
    void aBlockedLegTakesAwayTheHorsesPointsBehindIt(String from, String leg, String points) {
        Set<String> lost = reference.set("reach", Map.of(from, "N00"), from);
        lost.removeAll(reference.set("reach", Map.of(from, "N00", leg, "P11"), from));
        assertThat(String.join(" ", lost)).isEqualTo(points);
    }

    @ParameterizedTest
    @CsvSource({
        "054=P00, 154 254",
        "154=P00, 144 153 164",
        "134=B11 123=P00, 152",
        "151=A10 140=R00, 142 160 162",
        "053=P10, 043 052 063"
    })
    void theFirstPieceReachesWhatTheStatementSays(String pieces, String points) {
        Map<String, String> board = new HashMap<>();
        Stream.of(pieces.split(" ")).forEach(entry -> board.put(entry.substring(0, 3), entry.substring(4)));
        assertThat(String.join(" ", reference.set("reach", board, pieces.substring(0, 3))))
                .isEqualTo(points);
    }

    @Test
    void aChariotCanAlwaysComeStraightBack() {
        for (String from : POINTS) {
            Set<String> reach = reference.set("reach", Map.of(from, "R00"), from);
            assertThat(reach).hasSize(from.charAt(1) == '5' ? 22 : 17);
            reach.forEach(to ->
                    assertThat(reference.set("reach", Map.of(to, "R00"), to)).contains(from));
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void bothAnswersPlayTheSameRandomGamesToTheirEnd(boolean inherit) {
        Random random = new Random(1);
        for (int game = 0; game < 4; game++) {
            Map<String, String> board = start();
            Map<String, String> other = start();
            int player = 0;
            for (int turn = 0; reference.call(Integer.class, "winner", board) < 0; turn++) {
                assertThat(turn).as("the game ends").isLessThan(3_000);
                Set<String> moves = reference.set("legalMoves", board, player);
                assertThat(moves).as("%s", board).isEqualTo(variant.set("legalMoves", other, player));
                String move = choose(moves, board, random);
                reference.invoke("play", board, move.substring(0, 3), move.substring(4), inherit);
                variant.invoke("play", other, move.substring(0, 3), move.substring(4), inherit);
                if (reference.call(Integer.class, "winner", board) < 0) {
                    int mover = player;
                    player = reference.call(Integer.class, "nextPlayer", board, mover);
                    assertThat(variant.invoke("nextPlayer", other, mover)).isEqualTo(player);
                }
                assertThat(board).isEqualTo(other);
                assertSound(board, inherit);
            }
            assertThat(List.of(
                            reference.call(Integer.class, "winner", board),
                            variant.call(Integer.class, "winner", other)))
                    .containsOnly(player);
        }
    }

    private static void assertSound(Map<String, String> board, boolean inherit) {
        board.forEach((point, piece) -> {
            boolean commanded = board.containsValue("K" + piece.charAt(2) + piece.charAt(2))
                    && (inherit || piece.charAt(1) == piece.charAt(2));
            boolean inBounds = "KAB".indexOf(piece.charAt(0)) < 0 || point.charAt(0) == piece.charAt(1);
            assertThat(commanded && inBounds).as("%s on %s", piece, point).isTrue();
        });
    }

    /** Takes a general whenever it can, so that games are short. */
    private static String choose(Set<String> moves, Map<String, String> board, Random random) {
        return moves.stream()
                .filter(move -> board.getOrDefault(move.substring(4), "").startsWith("K"))
                .findFirst()
                .orElseGet(() -> List.copyOf(moves).get(random.nextInt(moves.size())));
    }

    private static Map<String, String> start() {
        List<String> ranks = List.of("RNBAKABNR", ".........", ".C.....C.", "P.P.P.P.P", ".........");
        Map<String, String> board = new TreeMap<>();
        for (String point : POINTS) {
            char kind = ranks.get(point.charAt(2) - '0').charAt(point.charAt(1) - '1');
            if (kind != '.') {
                board.put(point, kind + point.substring(0, 1).repeat(2));
            }
        }
        return board;
    }
}
