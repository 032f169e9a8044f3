import java.util.List;
import java.util.Set;
import java.util.function.Function;
import qilab.grader.check.Failure;
import qilab.grader.check.Turn;
import qilab.grader.feedback.Text;

/** The student lists every legal move, and says how the game stands. */
abstract class WholeRulesGame extends XiangqiGame {
    private final Function<String, List<String>> legalMoves;
    private final Function<String, String> status;

    WholeRulesGame(Function<String, List<String>> legalMoves, Function<String, String> status) {
        this.legalMoves = legalMoves;
        this.status = status;
    }

    @Override
    public Text studentsPart() {
        return Text.of(
                "All the rules are yours: legalMoves lights the points, and status calls check and ends the game.",
                "規則全部來自你的程式：legalMoves 決定哪些點會亮起來，status 負責喊將軍和結束棋局。");
    }

    @Override
    boolean addMoves(XiangqiPosition position, Turn turn, Set<String> moves) {
        return turn.attempt(() ->
                moves.addAll(new XiangqiMoveList("legalMoves", legalMoves.apply(position.fen()), 1, position, turn)
                        .compare(position::legalMoves, move -> XiangqiRules.ofMove(position, move))
                        .moves));
    }

    @Override
    String status(XiangqiPosition position, Turn turn, boolean stuck) {
        String answer = Answers.oneOf("status", status.apply(position.fen()), "play", "check", "lost");
        String right = position.isSound() ? XiangqiRules.status(position) : answer;
        if (!answer.equals(right)) {
            turn.dispute(new Failure(
                            "Your status says \"{0}\", but it should be \"{1}\".",
                            "你的 status 說是 \"{0}\"，但應該是 \"{1}\"。", answer, right)
                    .after(XiangqiStatusAssertions.why(position))
                    .hint(XiangqiStatusAssertions.hint(right, answer, XiangqiRules.inCheck(position))));
        }
        return answer;
    }
}
