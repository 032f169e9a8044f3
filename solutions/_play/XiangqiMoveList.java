import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Supplier;
import qilab.grader.check.Failure;
import qilab.grader.check.Turn;
import qilab.grader.feedback.Text;

/** What one of the student's methods has just listed in a position. */
final class XiangqiMoveList {
    private static final List<Text> KINDS = List.of(
            Text.of("general", "將（帥）"),
            Text.of("advisor", "士（仕）"),
            Text.of("elephant", "象（相）"),
            Text.of("horse", "馬"),
            Text.of("chariot", "車"),
            Text.of("cannon", "炮"),
            Text.of("soldier", "兵（卒）"),
            Text.of("Manchu chariot", "統"));

    final Set<String> moves = new TreeSet<>();
    private final XiangqiPosition position;
    private final Turn turn;

    /** Reports and leaves out what cannot be played at all. */
    XiangqiMoveList(String method, List<String> answer, int mostSteps, XiangqiPosition position, Turn turn) {
        this.position = position;
        this.turn = turn;
        for (String move : Answers.list(method, answer)) {
            if (move != null && isPlayable(move.split("\\+", -1), mostSteps)) {
                moves.add(move);
            } else {
                Answers.report(
                        turn,
                        new Failure(
                                        "Your {0} lists {1}, which moves no piece to another point of the board.",
                                        "你的 {0} 列出了 {1}，但它沒有把任何棋子走到棋盤上的另一個點。", method, Answers.quoted(move))
                                .hint(XiangqiRule.MALFORMED.hint));
            }
        }
    }

    /** The rules say nothing about a position that an illegal move has led to. */
    XiangqiMoveList compare(Supplier<Collection<String>> legal, Function<String, XiangqiRule> rule) {
        if (position.isSound()) {
            moves.forEach(move -> forbidden(position, move, rule.apply(move), turn));
            legal.get().stream().filter(move -> !moves.contains(move)).forEach(move -> missing(position, move, turn));
        }
        return this;
    }

    static void forbidden(XiangqiPosition position, String move, XiangqiRule rule, Turn turn) {
        if (rule != XiangqiRule.ALLOWED) {
            turn.dispute(
                    new Failure(
                                    "Your code lets the {0} play {1}, but {2}.",
                                    "你的程式讓{0}走 {1}，可是{2}。", kind(position, move), move, rule.reason)
                            .hint(rule.hint),
                    XiangqiGame.points(move));
        }
    }

    static void missing(XiangqiPosition position, String move, Turn turn) {
        turn.dispute(
                new Failure(
                                "The {0} may play {1}, but your code does not offer it.",
                                "{0}可以走 {1}，你的程式卻沒有列出這一步。", kind(position, move), move)
                        .hint(
                                "Follow this move through your code. Which condition turns it away?",
                                "追蹤這一步：它是被你程式裡的哪一個條件擋掉的？"),
                XiangqiGame.points(move));
    }

    private static Text kind(XiangqiPosition position, String move) {
        return KINDS.get("KABNRCPM".indexOf(position.kind(XiangqiPosition.point(move))));
    }

    private boolean isPlayable(String[] steps, int mostSteps) {
        XiangqiPosition now = position;
        for (String step : steps) {
            if (!XiangqiRules.isMove(step)
                    || now.isEmpty(XiangqiPosition.point(step))
                    || XiangqiPosition.point(step) == XiangqiPosition.target(step)) {
                return false;
            }
            now = now.moved(step);
        }
        return steps.length <= mostSteps;
    }
}
