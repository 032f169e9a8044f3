import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import qilab.grader.check.Student;
import qilab.grader.feedback.Text;

/** Judges {@code perft}, from the smallest depth up. The trees are small, so that plain code has time to spare. */
final class PerftAssertions {
    /** Counts outlive a grading. Only the few positions that the check asks about come here. */
    private static final Map<String, Long> COUNTS = new ConcurrentHashMap<>();

    private PerftAssertions() {}

    static void assertCounts(LegalMoves game, Student student, List<XiangqiCase> cases) {
        List<XiangqiCase> start = XiangqiCase.whole(List.of(XiangqiPosition.START));
        List<XiangqiCase> endgames =
                XiangqiCase.whole(XiangqiSamples.forBothSides("Kd0 Pe7 Pc8 ke9 ae8", "Ke0 Ng5 Ad0 kd9 pf2"));
        assertCounts(game, student, 0, cases.subList(0, 40));
        assertCounts(game, student, 1, XiangqiSamples.mixed(start, cases.subList(0, 60)));
        assertCounts(game, student, 2, XiangqiSamples.mixed(start, cases.subList(0, 44)));
        assertCounts(game, student, 3, XiangqiSamples.mixed(endgames, cases.subList(0, 6)));
        assertCounts(game, student, 4, endgames);
        assertCounts(game, student, 6, XiangqiCase.whole(XiangqiSamples.forBothSides("Ke0 kd9")));
    }

    private static void assertCounts(LegalMoves game, Student student, int depth, List<XiangqiCase> cases) {
        XiangqiCase.select(student, cases, cases.size(), one -> one.position().isSound())
                .describedAs(one -> "perft(\"" + one.fen() + "\", " + depth + ")")
                .hint(hint(depth))
                .showing(one -> List.of(XiangqiDiagram.withTurn(one)))
                .assertEach(
                        one -> game.perft(one.fen(), depth),
                        (one, answer) -> assertEquals(
                                COUNTS.computeIfAbsent(depth + one.fen(), key -> count(one.position(), depth)),
                                answer));
    }

    private static Text hint(int depth) {
        return switch (depth) {
            case 0 -> Text.of("There is exactly one way to make no move at all.", "一步都不走，也算是一種走法，而且只有這一種。");
            case 1 ->
                Text.of(
                        "At depth 1 each legal move counts once, and nothing else counts.",
                        "深度是 1 時，每個合法的著法各算一次，其他都不算。");
            default ->
                Text.of(
                        "Smaller depths are right. Does the turn pass after each move, is the board put back, and does a game that ends early count as 0?",
                        "較小的深度都算對了。每走一步有換對方嗎？棋盤有復原嗎？提早結束的棋局是算 0 嗎？");
        };
    }

    private static long count(XiangqiPosition position, int depth) {
        return depth == 0
                ? 1
                : position.legalMoves().stream()
                        .mapToLong(move -> count(position.moved(move).passed(), depth - 1))
                        .sum();
    }
}
