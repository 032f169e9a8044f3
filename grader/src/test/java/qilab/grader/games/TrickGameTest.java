package qilab.grader.games;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TrickGameTest {
    private static CompiledAnswer reference;
    private static CompiledAnswer variant;

    @BeforeAll
    static void compile(@TempDir Path scratch) {
        reference = CompiledAnswer.reference("trick-game", scratch);
        variant = CompiledAnswer.variant("trick-game", scratch);
    }

    @Test
    void referencePassesTheHandoutsExamples() throws ReflectiveOperationException {
        reference.assertPassesTheExamples();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "帥 將 仕 士 相 象 硨 車 傌 馬 炮 包 兵 卒",
                "仕仕 士士 相相 象象 硨硨 車車 傌傌 馬馬 炮炮 包包 兵兵 卒卒",
                "帥仕相 將士象 硨傌炮 車馬包 兵兵兵 卒卒卒",
                "兵兵兵兵 卒卒卒卒",
                "兵兵兵兵兵 卒卒卒卒卒"
            })
    void combinationsRankAsTheBookListsThem(String strongestFirst) {
        String[] plays = strongestFirst.split(" ", -1);
        for (int lead = 0; lead < plays.length; lead++) {
            for (int answer = 0; answer < plays.length; answer++) {
                assertThat(agreed(Integer.class, "trickWinner", (Object) new String[] {plays[lead], plays[answer]}))
                        .isEqualTo(answer < lead ? 1 : 0);
            }
        }
    }

    @Test
    void aPileOf24MeetsAPileOf8WithFourStacks() {
        String set = reference.call(String.class, "piecesFor", 2);
        String[] piles = {set.substring(0, 24), set.substring(24)};
        assertThat(reference.call(String[].class, "nextHands", (Object) piles))
                .containsExactly(set.substring(0, 8), set.substring(24));
        assertThat(piles).containsExactly(set.substring(8, 24), "");
    }

    @ParameterizedTest
    @CsvSource({"2, 16", "3, 10", "4, 8"})
    void longGamesKeepEveryPieceAndEndWithOneOwner(int players, int handSize) {
        Random random = new Random(players);
        String set = reference.call(String.class, "piecesFor", players);
        assertThat(sorted(variant.call(String.class, "piecesFor", players))).isEqualTo(sorted(set));
        for (int game = 0; game < 20; game++) {
            String[] hands = agreed(String[].class, "deal", shuffled(set, random), players);
            assertThat(hands).allMatch(hand -> hand.length() == handSize);
            int leader = agreed(Integer.class, "firstLeader", (Object) hands);
            assertThat(hands[leader]).contains("帥");
            String[] piles = Collections.nCopies(players, "").toArray(String[]::new);
            for (int round = 0; ; round++) {
                while (!hands[leader].isEmpty()) {
                    leader = playTrick(hands, piles, leader, random);
                }
                assertThat(sorted(String.join("", piles))).isEqualTo(sorted(set));
                int most = agreed(Integer.class, "mostPieces", (Object) piles);
                int owner = agreed(Integer.class, "ownerOfAll", (Object) piles);
                if (owner >= 0) {
                    assertThat(List.of(most, leader)).containsOnly(owner);
                    break;
                }
                assertThat(round).as("the game ends").isLessThan(2_000);
                String[] otherPiles = piles.clone();
                hands = reference.call(String[].class, "nextHands", (Object) piles);
                assertThat(variant.invoke("nextHands", (Object) otherPiles)).isEqualTo(hands);
                assertThat(otherPiles).isEqualTo(piles);
            }
        }
    }

    /** Returns the seat that took the trick. */
    private static int playTrick(String[] hands, String[] piles, int leader, Random random) {
        List<Integer> seats = IntStream.range(leader, leader + hands.length)
                .map(seat -> seat % hands.length)
                .filter(seat -> !hands[seat].isEmpty())
                .boxed()
                .toList();
        String[] plays = new String[seats.size()];
        int size = Math.min(hands[leader].length(), 1 + random.nextInt(5));
        for (int turn = 0; turn < plays.length; turn++) {
            int seat = seats.get(turn);
            String hand = shuffled(hands[seat], random);
            while (turn == 0 && !agreed(Boolean.class, "isCombination", hand.substring(0, size))) {
                size--;
            }
            plays[turn] = hand.substring(0, size);
            hands[seat] = hand.substring(size);
        }
        int winner = seats.get(agreed(Integer.class, "trickWinner", (Object) plays));
        piles[winner] = agreed(String.class, "collect", piles[winner], plays);
        return winner;
    }

    private static <T> T agreed(Class<T> type, String method, Object... arguments) {
        T answer = reference.call(type, method, arguments);
        assertThat(variant.invoke(method, arguments)).as(method).isEqualTo(answer);
        return answer;
    }

    private static String shuffled(String pieces, Random random) {
        List<String> list = Arrays.asList(pieces.split(""));
        Collections.shuffle(list, random);
        return String.join("", list);
    }

    private static int[] sorted(String pieces) {
        return pieces.chars().sorted().toArray();
    }
}
