package qilab.grader.games;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import qilab.grader.games.XiangqiAnswer.LegalMoves;
import qilab.grader.games.XiangqiAnswer.XiangqiBoard;

/** No outside program plays Five Tigers, so its reference is held to the rules' examples, and to other code. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class FiveTigersRulesTest {
    private static final String START = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/9/9/2BAKAB2 w - - 0 1";

    private final List<Moment> moments = new ArrayList<>();
    private FiveTigers reference;
    private FiveTigers other;
    private LegalMoves xiangqi;
    private XiangqiBoard boards;

    interface FiveTigers {
        List<String> turns(String fen);

        String whoseTurn(String played, boolean redStarts);
    }

    private record Moment(String fen, String played) {}

    @BeforeAll
    void playRandomGames(@TempDir Path scratch) {
        reference = XiangqiAnswer.reference(FiveTigers.class, "five-tigers", scratch);
        other = XiangqiAnswer.as(FiveTigers.class, CompiledAnswer.variant("five-tigers", scratch));
        xiangqi = XiangqiAnswer.reference(LegalMoves.class, "xiangqi-legal-moves", scratch);
        boards = XiangqiAnswer.reference(XiangqiBoard.class, "xiangqi-board", scratch);
        Random random = new Random(1);
        for (int game = 0; game < 40; game++) {
            Moment now = new Moment(START, "");
            for (int count = 0; count < 80; count++) {
                moments.add(now);
                List<String> turns = reference.turns(now.fen());
                if (turns.isEmpty()) {
                    break;
                }
                String turn = turns.get(random.nextInt(turns.size()));
                now = new Moment(after(now.fen(), turn, count % 2 == 1), (now.played() + " " + turn).strip());
            }
        }
    }

    @Test
    void theReferenceAgreesWithAnAnswerThatHasRulesOfItsOwn() {
        assertThat(moments).allSatisfy(moment -> {
            assertThat(reference.turns(moment.fen()).stream().sorted().toList()).isEqualTo(other.turns(moment.fen()));
            assertThat(reference.whoseTurn(moment.played(), true)).isEqualTo(other.whoseTurn(moment.played(), true));
        });
    }

    @Test
    void theSingleTurnsAreTheLegalMovesOfXiangqi() {
        assertThat(moments)
                .allSatisfy(moment -> assertThat(reference.turns(moment.fen()))
                        .filteredOn(turn -> !turn.contains("+"))
                        .containsExactlyInAnyOrderElementsOf(xiangqi.legalMoves(moment.fen())));
    }

    @Test
    void aDoubleStepIsTwoLegalStepsOfRedSoldiersWithNoCheckBetween() {
        int doubles = 0;
        for (Moment moment : moments.subList(0, 800)) {
            List<String> legal = xiangqi.legalMoves(moment.fen());
            for (String turn : reference.turns(moment.fen())) {
                if (turn.contains("+")) {
                    String first = turn.substring(0, 4);
                    String between = after(moment.fen(), first, true);
                    assertThat(legal).contains(first);
                    assertThat(xiangqi.legalMoves(between)).contains(turn.substring(5));
                    assertThat(XiangqiAnswer.mover(boards.fromFen(moment.fen()), first))
                            .isEqualTo('P');
                    assertThat(XiangqiAnswer.mover(boards.fromFen(between), turn.substring(5)))
                            .isEqualTo('P');
                    assertThat(xiangqi.status(between.replace(" w", " b"))).isNotEqualTo("check");
                    doubles++;
                }
            }
        }
        assertThat(doubles).isGreaterThan(1_000);
    }

    @Test
    void atTheStartOneSoldierTakesTwoStepsOrTwoTakeOneEach() {
        assertThat(reference.turns(START))
                .contains("e3e4", "d0e1", "e3e4+e4e5", "a3a4+i3i4", "i3i4+a3a4")
                .filteredOn(turn -> turn.contains("+"))
                .hasSize(5 + 5 * 4);
        assertThat(reference.turns(START.replace(" w", " b"))).isNotEmpty().noneMatch(turn -> turn.contains("+"));
    }

    @Test
    void eitherStepMayCaptureAndTheSecondMayTurnOrGoBack() {
        assertThat(reference.turns("5k3/9/9/9/pn7/P8/9/9/9/3K5 w - - 0 1")).contains("a4a5+a5b5");
        assertThat(reference.turns("5k3/9/9/9/1P7/9/9/9/9/3K5 w - - 0 1"))
                .contains("b5a5+a5b5")
                .doesNotContain("b5b6+b6b5");
    }

    @Test
    void eachStepMustBeLegalByItself() {
        assertThat(reference.turns("4k4/9/9/9/4P4/9/9/9/9/4K4 w - - 0 1"))
                .contains("e5e6+e6e7")
                .doesNotContain("e5d5+d5e5", "e5e6+e6d6");
        assertThat(reference.turns("5k3/9/9/4r4/3P5/9/P8/9/9/4K4 w - - 0 1"))
                .contains("d5e5+a3a4", "d5e5+e5e6")
                .doesNotContain("a3a4+d5e5", "d5d6+d6e6");
    }

    @Test
    void aFirstStepThatGivesCheckEndsTheTurn() {
        assertThat(reference.turns("4k4/9/4P4/9/9/9/P8/9/9/3K5 w - - 0 1"))
                .contains("e7e8", "a3a4+e7e8")
                .noneMatch(turn -> turn.startsWith("e7e8+"));
    }

    @Test
    void partnersAlternateAndADoubleStepIsOneTurn() {
        assertThat(List.of("", "e3e4+e4e5", "e3e4+e4e5 h9g7", "e3e4+e4e5 h9g7 a3a4", "e3e4+e4e5 h9g7 a3a4 b9c7"))
                .map(played -> reference.whoseTurn(played, true))
                .containsExactly("Red 1", "Black 1", "Red 2", "Black 2", "Red 1");
        assertThat(List.of("", "h9g7", "h9g7 a3a4", "h9g7 a3a4 b9c7"))
                .map(played -> reference.whoseTurn(played, false))
                .containsExactly("Black 1", "Red 1", "Black 2", "Red 2");
    }

    private String after(String fen, String turn, boolean redToMove) {
        char[][] board = boards.fromFen(fen);
        for (int start = 0; start < turn.length(); start += 5) {
            board = XiangqiAnswer.after(board, turn.substring(start, start + 4));
        }
        return boards.toFen(board, redToMove);
    }
}
