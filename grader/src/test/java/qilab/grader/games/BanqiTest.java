package qilab.grader.games;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BanqiTest {
    private static final String NAMES = "將士士象象車車馬馬包包卒卒卒卒卒帥仕仕相相硨硨傌傌炮炮兵兵兵兵兵";

    private static CompiledAnswer pieces;
    private static CompiledAnswer otherPieces;
    private static CompiledAnswer moves;
    private static CompiledAnswer otherMoves;

    @BeforeAll
    static void compile(@TempDir Path scratch) {
        pieces = CompiledAnswer.reference("banqi-pieces", scratch);
        otherPieces = CompiledAnswer.variant("banqi-pieces", scratch);
        moves = CompiledAnswer.reference("banqi-moves", scratch);
        otherMoves = CompiledAnswer.variant("banqi-moves", scratch);
    }

    @Test
    void referencesPassTheHandoutsExamples(@TempDir Path scratch) throws ReflectiveOperationException {
        CompiledAnswer.reference("banqi-row", scratch).assertPassesTheExamples();
        pieces.assertPassesTheExamples();
        moves.assertPassesTheExamples();
    }

    @Test
    void idsGiveTheLabSheetsNamesAndRanks() {
        int[] counts = new int[7];
        for (int id = 0; id < 32; id++) {
            assertThat(pieces.invoke("name", id)).isEqualTo(NAMES.substring(id, id + 1));
            assertThat(pieces.invoke("rank", id)).isEqualTo(otherPieces.invoke("rank", id));
            assertThat(pieces.invoke("isRed", id)).isEqualTo(otherPieces.invoke("isRed", id));
            counts[pieces.call(Integer.class, "rank", id)]++;
        }
        assertThat(counts).containsExactly(2, 4, 4, 4, 4, 4, 10);
    }

    @ParameterizedTest
    @CsvSource({
        "帥將, 1",
        "帥士, 1",
        "仕將, ",
        "帥卒, ",
        "兵將, 1",
        "兵卒, 1",
        "兵包, ",
        "傌包, 1",
        "帥暗, ",
        "帥仕, ",
        "硨．馬, ",
        "炮卒, ",
        "炮暗將, 2",
        "炮兵．．．．．將, 7",
        "炮．卒．士車, 4",
        "炮卒暗將, ",
        "炮卒兵將, "
    })
    void thePieceInTheCornerCapturesAsTheRulesSay(String row, @Nullable String cell) {
        char[][] board = board(row + "．".repeat(32 - row.length()));
        assertThat(moves.set("captures", board, 0, 0)).isEqualTo(cell == null ? Set.of() : Set.of(cell));
    }

    @Test
    void bothAnswersPlayTheSameRandomGamesToTheirEnd() {
        Random random = new Random(1);
        Set<String> endings = new TreeSet<>();
        for (int game = 0; game < 30; game++) {
            endings.add(new Game(random).playOut());
        }
        assertThat(endings).containsExactly("draw", "lost");
    }

    private static char[][] board(String cells) {
        return IntStream.range(0, 4)
                .mapToObj(row -> cells.substring(8 * row, 8 * row + 8).toCharArray())
                .toArray(char[][]::new);
    }

    /** A game that keeps its state with the one exercise, and asks the other for its moves. */
    private static final class Game {
        private final Random random;
        private final int[][] codes;
        private final int[] piecesLost = new int[2];
        private final List<String> quiet = new ArrayList<>();
        private int first = -1;

        Game(Random random) {
            this.random = random;
            int[] order = random.ints(0, 32).distinct().limit(32).toArray();
            codes = pieces.call(int[][].class, "layOut", order);
            assertThat(otherPieces.invoke("layOut", order)).isEqualTo(codes);
        }

        String playOut() {
            for (int turn = 0; ; turn++) {
                String colour = pieces.call(String.class, "colourToMove", first, turn);
                assertThat(otherPieces.invoke("colourToMove", first, turn)).isEqualTo(colour);
                int side = colour.equals("red") ? 1 : 0;
                String view = view();
                quiet.add(view + colour);
                List<int[]> turns = turns(board(view), side);
                boolean lost = agreed("hasLost", board(view), side == 1, piecesLost[side]);
                assertThat(lost).isEqualTo(turns.isEmpty() || piecesLost[side] == 16);
                if (lost || agreed("isDraw", (Object) quiet.toArray(String[]::new))) {
                    return lost ? "lost" : "draw";
                }
                // Captures come first in the list, and are favoured so that some games are won.
                play(turns.get(random.nextBoolean() ? 0 : random.nextInt(turns.size())), side);
            }
        }

        /** Pairs of cells. A flip has the same cell twice. */
        private List<int[]> turns(char[][] board, int side) {
            List<int[]> turns = new ArrayList<>();
            for (int cell = 0; cell < 32; cell++) {
                int code = codes[cell / 8][cell % 8];
                if (code >= 32) {
                    turns.add(new int[] {cell, cell});
                } else if (code >= 0 && code / 16 == side) {
                    for (String method : List.of("steps", "captures")) {
                        Set<String> targets = moves.set(method, board, cell / 8, cell % 8);
                        assertThat(targets).isEqualTo(otherMoves.set(method, board, cell / 8, cell % 8));
                        for (String to : targets) {
                            turns.add(
                                    method.equals("steps") ? turns.size() : 0, new int[] {cell, Integer.parseInt(to)});
                        }
                    }
                }
            }
            return turns;
        }

        private void play(int[] turn, int side) {
            int from = turn[0];
            int to = turn[1];
            int target = codes[to / 8][to % 8];
            if (from == to) {
                assertThat(pieces.invoke("flip", codes, to / 8, to % 8)).isEqualTo(true);
                assertThat(otherPieces.invoke("flip", codes, to / 8, to % 8)).isEqualTo(false);
                first = first < 0 ? codes[to / 8][to % 8] : first;
            } else {
                assertThat(target == -1 || target / 16 == 1 - side)
                        .as("lands on nothing or a face-up enemy")
                        .isTrue();
                piecesLost[1 - side] += target < 0 ? 0 : 1;
                codes[to / 8][to % 8] = codes[from / 8][from % 8];
                codes[from / 8][from % 8] = -1;
            }
            if (target >= 0) {
                quiet.clear();
            }
        }

        private String view() {
            return Stream.of(codes)
                    .flatMapToInt(IntStream::of)
                    .mapToObj(code -> code < 0 ? "．" : code >= 32 ? "暗" : NAMES.substring(code, code + 1))
                    .collect(Collectors.joining());
        }

        private static boolean agreed(String method, Object... arguments) {
            boolean answer = moves.call(Boolean.class, method, arguments);
            assertThat(otherMoves.invoke(method, arguments)).as(method).isEqualTo(answer);
            return answer;
        }
    }
}
