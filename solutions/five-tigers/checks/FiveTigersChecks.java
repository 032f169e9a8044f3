import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import qilab.grader.check.Cases;
import qilab.grader.check.Check;
import qilab.grader.check.Student;
import qilab.grader.feedback.Text;

class FiveTigersChecks {
    private static final XiangqiPosition START =
            XiangqiPosition.of("rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/9/9/2BAKAB2 w");

    /** Edge cases, and then generated positions. */
    private static final List<XiangqiCase> CASES = XiangqiCase.whole(XiangqiSamples.mixed(
            Stream.of(
                            "Kd0 kf9 Pa3",
                            "Kd0 kf9 Pa3 Pc3",
                            "Kd0 kf9 Pc4", // Crosses, and may then turn.
                            "Kd0 kf9 Pb6 Pb5", // Makes room for the other.
                            "Kd0 kf9 Pa9",
                            "Kd0 kf9 Pa4 pa5 nb5",
                            "Kd0 ke9 Pe7", // Check on the first step.
                            "Kd0 ke9 Pe6 Pa3", // Check on the second.
                            "Ke0 ke9 Pe5", // May not step aside and back.
                            "Ke0 ke9 Pe5 Pe6", // Only one of the two may step aside.
                            "Ke0 kf9 re6 Pe4 Pa3",
                            "Ke0 kf9 re6 Pd5 Pa3", // The first step has to answer the check.
                            "Kd0 kf9 pe1") // No move at all.
                    .map(XiangqiPosition::with)
                    .toList(),
            XiangqiSamples.played(START, 1),
            XiangqiSamples.scattered("AABBPPPPP", 300)));

    /** The answers to those, worked out once. */
    private static final Map<XiangqiCase, List<String>> TURNS =
            CASES.stream().distinct().collect(Collectors.toMap(one -> one, one -> TurnRules.of(one.position())));

    /** A legal start of a game, for the record of who has played. */
    private static final List<String> SINGLES = List.of(
            "a3a4", "h9g7", "c3c4", "b9c7", "e3e4", "a9a8", "g3g4", "i9i8", "i3i4", "b7a7", "c0e2", "h7i7", "d0e1");

    @Check(id = "single", points = 10, title = "Any ordinary move is a turn", titleZhTw = "任何一步普通的棋都可以是一個回合")
    void single(FiveTigers game, Student student) {
        require(
                game,
                student,
                TurnRules.Kind.SINGLE,
                position -> true,
                "Two steps are a right, not a duty: a soldier may also stop after one.",
                "走兩步是權利，不是義務：兵也可以只走一步。");
    }

    @Check(id = "one-soldier", points = 10, title = "One soldier may take two steps", titleZhTw = "同一個兵可以連走兩步")
    void oneSoldier(FiveTigers game, Student student) {
        require(
                game,
                student,
                TurnRules.Kind.ONE_SOLDIER,
                XiangqiPosition::redToMove,
                "The second step starts where the first one ended. On which board do you look for it?",
                "第二步是從第一步的終點出發。你是在哪一個棋盤上找第二步的？");
    }

    @Check(id = "two-soldiers", points = 10, title = "Two soldiers may take one step each", titleZhTw = "兩個兵可以各走一步")
    void twoSoldiers(FiveTigers game, Student student) {
        require(
                game,
                student,
                TurnRules.Kind.TWO_SOLDIERS,
                XiangqiPosition::redToMove,
                "Any soldier may take the second step, and the two orders are different turns.",
                "第二步可以由任何一個兵來走，而且先後順序不同就算不同的回合。");
    }

    @Check(
            id = "turning",
            points = 10,
            needs = "one-soldier",
            title = "The second step may change direction",
            titleZhTw = "第二步可以改變方向")
    void turning(FiveTigers game, Student student) {
        require(
                game,
                student,
                TurnRules.Kind.TURNING,
                XiangqiPosition::redToMove,
                "After its first step the soldier has every move of its new point, even the one back to where it was.",
                "走完第一步之後，兵在新位置上能走的每一步都可以走，包括橫著走回原位。");
    }

    @Check(
            id = "captures",
            points = 5,
            needs = {"two-soldiers", "turning"},
            title = "Either step may capture",
            titleZhTw = "兩步都可以吃子")
    void captures(FiveTigers game, Student student) {
        require(
                game,
                student,
                TurnRules.Kind.CAPTURING,
                XiangqiPosition::redToMove,
                "A capture does not end the turn, and the second step may capture too.",
                "吃子不會結束回合，而且第二步也可以吃子。");
    }

    @Check(
            id = "red-soldiers-only",
            points = 10,
            needs = "one-soldier",
            title = "Only Red's soldiers take two steps",
            titleZhTw = "只有紅兵能走兩步")
    void redSoldiersOnly(FiveTigers game, Student student) {
        moves(game, student)
                .judging((one, turn) -> TurnRules.kind(one.position(), turn) == TurnRules.Kind.OTHER_PIECES)
                .assertRightOn(CASES, 200, one -> one.position().isSound());
    }

    @Check(
            id = "each-step-legal",
            points = 10,
            needs = {"two-soldiers", "turning"},
            title = "Each step is legal by itself",
            titleZhTw = "每一步本身都必須合法")
    void eachStepLegal(FiveTigers game, Student student) {
        require(
                game,
                student,
                TurnRules.Kind.GENERAL_IN_DANGER,
                XiangqiPosition::redToMove,
                "Once the first step has answered the check, Red may still take a second.",
                "第一步解除將軍之後，紅方還是可以走第二步。");
    }

    @Check(
            id = "check-ends-turn",
            points = 10,
            needs = {"two-soldiers", "turning"},
            title = "A first step that gives check ends the turn",
            titleZhTw = "第一步就將軍，回合便結束")
    void checkEndsTurn(FiveTigers game, Student student) {
        require(
                game,
                student,
                TurnRules.Kind.CHECKING,
                XiangqiPosition::redToMove,
                "Only a check by the first step matters. The second step may give check.",
                "只有第一步的將軍才有影響，第二步是可以將軍的。");
    }

    @Check(
            id = "any-position",
            points = 5,
            cpuSeconds = 5,
            needs = {"captures", "red-soldiers-only", "each-step-legal", "check-ends-turn"},
            title = "All the rules hold together",
            titleZhTw = "所有規則同時成立")
    void anyPosition(FiveTigers game, Student student) {
        moves(game, student)
                .assertRightOn(CASES, CASES.size(), one -> one.position().isSound());
    }

    @Check(id = "partners", points = 10, title = "Four players take turns", titleZhTw = "四個人輪流走")
    void partners(FiveTigers game, Student student) {
        assertSeats(
                game,
                student,
                SINGLES,
                true,
                Text.of(
                        "The order repeats every four turns. How many turns are in the text? How many are in an empty one?",
                        "順序每四個回合循環一次。字串裡有幾個回合？空字串裡又有幾個？"));
    }

    @Check(
            id = "black-starts",
            points = 5,
            needs = "partners",
            title = "If Black starts, Black 1 comes first",
            titleZhTw = "黑方先走時，由 Black 1 開始")
    void blackStarts(FiveTigers game, Student student) {
        assertSeats(
                game,
                student,
                SINGLES.subList(1, SINGLES.size()),
                false,
                Text.of(
                        "Write out the four seats for this case. Both players 1 still come before both players 2.",
                        "把這種情況的四個座位依序寫出來。雙方的 1 號仍然排在雙方的 2 號之前。"));
    }

    @Check(
            id = "double-step",
            points = 5,
            needs = "black-starts",
            title = "A double step is one turn",
            titleZhTw = "連走兩步只算一個回合")
    void doubleStep(FiveTigers game, Student student) {
        List<String> turns =
                List.of("a3a4+c3c4", "h9g7", "e3e4", "b9c7", "g3g4+g4g5", "a9a8", "i3i4+a4a5", "i9i8", "a5b5+b5a5");
        Text hint = Text.of(
                "Count turns, not steps. Which character stands between two turns?", "要數的是回合，不是步數。回合和回合之間是用哪個字元隔開的？");
        assertSeats(game, student, turns, true, hint);
        assertSeats(game, student, turns.subList(1, turns.size()), false, hint);
    }

    private static XiangqiMoveAssertions moves(FiveTigers game, Student student) {
        return new XiangqiMoveAssertions(
                student,
                new XiangqiMoveAssertions.Method(
                        one -> game.turns(one.fen()),
                        one -> "turns(\"" + one.fen() + "\")",
                        FiveTigersChecks::expected,
                        (one, turn) -> TurnRules.rule(one.position(), turn)));
    }

    private static Collection<String> expected(XiangqiCase one) {
        return TURNS.containsKey(one) ? TURNS.get(one) : TurnRules.of(one.position());
    }

    private static void require(
            FiveTigers game,
            Student student,
            TurnRules.Kind kind,
            Predicate<XiangqiPosition> wanted,
            String hint,
            String hintZhTw) {
        moves(game, student)
                .judging((one, turn) -> TurnRules.kind(one.position(), turn) == kind)
                .ifMissing(hint, hintZhTw)
                .assertRightOn(CASES, 60, one -> one.position().isSound() && wanted.test(one.position()));
    }

    /** Asks after every start of the game, from no turns to all of them. */
    private static void assertSeats(
            FiveTigers game, Student student, List<String> turns, boolean redStarts, Text hint) {
        List<String> seats = redStarts
                ? List.of("Red 1", "Black 1", "Red 2", "Black 2")
                : List.of("Black 1", "Red 1", "Black 2", "Red 2");
        Function<Integer, String> played = count -> String.join(" ", turns.subList(0, count));
        Cases.of(student, IntStream.rangeClosed(0, turns.size()).boxed().toList())
                .describedAs(count -> "whoseTurn(\"" + played.apply(count) + "\", " + redStarts + ")")
                .hint(hint)
                .assertEach(
                        count -> game.whoseTurn(played.apply(count), redStarts),
                        (count, seat) -> assertEquals(seats.get(count % 4), seat));
    }
}
