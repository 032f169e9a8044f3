import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import qilab.grader.check.Failure;
import qilab.grader.check.Student;
import qilab.grader.feedback.Text;

/** Judges {@code perft}, from the smallest depth up. The trees are small, so that plain code has time to spare. */
final class Perft {
    /** Counts outlive a grading. Only the few positions that the check asks about come here. */
    private static final Map<String, Long> COUNTS = new ConcurrentHashMap<>();

    private Perft() {}

    static void require(LegalMoves game, Student student, List<XiangqiCase> cases) {
        List<XiangqiCase> start = XiangqiCase.whole(List.of(XiangqiPosition.START));
        List<XiangqiCase> endgames =
                XiangqiCase.whole(XiangqiSamples.forBothSides("Kd0 Pe7 Pc8 ke9 ae8", "Ke0 Ng5 Ad0 kd9 pf2"));
        require(game, student, 0, cases.subList(0, 40));
        require(game, student, 1, XiangqiSamples.mixed(start, cases.subList(0, 60)));
        require(game, student, 2, XiangqiSamples.mixed(start, cases.subList(0, 44)));
        require(game, student, 3, XiangqiSamples.mixed(endgames, cases.subList(0, 6)));
        require(game, student, 4, endgames);
        require(game, student, 6, XiangqiCase.whole(XiangqiSamples.forBothSides("Ke0 kd9")));
    }

    private static void require(LegalMoves game, Student student, int depth, List<XiangqiCase> cases) {
        new XiangqiSearch<Long>(
                        student, one -> game.perft(one.fen(), depth), (one, answer) -> judge(one, depth, answer))
                .require(cases, cases.size(), one -> XiangqiRules.isSound(one.position()));
    }

    private static Optional<Failure> judge(XiangqiCase one, int depth, long answer) {
        long expected = COUNTS.computeIfAbsent(depth + one.fen(), key -> count(one.position(), depth));
        if (answer == expected) {
            return Optional.empty();
        }
        Text hint =
                switch (depth) {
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
        return Optional.of(new Failure(
                        "perft(\"{0}\", {1}) should be {2}, but is {3}.",
                        "perft(\"{0}\", {1}) 應該是 {2}，實際上是 {3}。", one.fen(), depth, expected, answer)
                .hint(hint)
                .showing(XiangqiDiagram.of(
                        XiangqiDiagram.turn(one.position()), one.position(), point -> false, Map.of())));
    }

    private static long count(XiangqiPosition position, int depth) {
        return depth == 0
                ? 1
                : position.legalMoves().stream()
                        .mapToLong(move -> count(position.moved(move).passed(), depth - 1))
                        .sum();
    }
}
