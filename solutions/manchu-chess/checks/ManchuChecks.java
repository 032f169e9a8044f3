import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.stream.Stream;
import qilab.grader.check.Check;
import qilab.grader.check.Student;

class ManchuChecks {
    private static final int MOST = 100;
    private static final XiangqiPosition START =
            XiangqiPosition.of("rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/9/9/M1BAKAB2 w");

    /** Edge cases, each with either side to move where that can happen, and then generated positions. */
    private static final List<XiangqiCase> CASES = XiangqiCase.whole(XiangqiSamples.mixed(
            Stream.of(
                            "Kd0 kf9 Mb4",
                            "Kd0 kf9 Mb4 pb5 nb8", // A blocked leg that is also a screen.
                            "Kd0 kf9 Mb4 Pb5 nb7 nb8",
                            "Kd0 ke9 Me4 ra5", // Check as a chariot.
                            "Kd0 ke9 Mf7 ra8", // Check as a horse.
                            "Kd0 ke9 Me4 ae8", // Check as a cannon.
                            "Kd0 ke9 Me4 ae8 be7", // Two screens.
                            "Kd0 ke9 Mf7 rf8", // Pinned on M's leg.
                            "Ke0 kf9 Me2 re7", // M is pinned.
                            "Ke0 ke9 Me2",
                            "Ke0 kd9 Md4", // Mate.
                            "Ke0 kd9 Ma8", // Stalemate.
                            "Kd0 kf9 pe1") // M has been captured.
                    .map(XiangqiPosition::with)
                    .flatMap(position -> Stream.of(position, position.passed()))
                    .toList(),
            XiangqiSamples.played(START, 3),
            XiangqiSamples.scattered("MAABBPPPPP", 700),
            XiangqiSamples.scattered("AABBPPPPP", 50)));

    /** Those of xiangqi, with M for Red's chariot, horse or cannon. */
    private static final List<XiangqiCase> RARE = XiangqiCase.whole(XiangqiRarePositions.ALL.stream()
            .map(position -> position.fen().replaceAll("[RNC]", "M"))
            .filter(fen -> fen.indexOf('M') == fen.lastIndexOf('M'))
            .map(XiangqiPosition::of)
            .toList());

    @Check(id = "ordinary", points = 10, title = "The other pieces move as in xiangqi", titleZhTw = "其他棋子的走法和象棋一樣")
    void ordinary(Manchu game, Student student) {
        XiangqiMoveAssertions.legal(student, game::legalMoves)
                .judging((one, move) -> !isM(one, move))
                .ifMissing(
                        "Every piece but M keeps its ordinary moves, and M can be captured like any other.",
                        "M 以外的棋子都照原來的方式走，而且 M 和別的棋子一樣會被吃。")
                .assertRightOn(CASES, MOST, sound(ManchuChecks::isCalm));
    }

    @Check(id = "as-chariot", points = 10, title = "M moves and captures as a chariot", titleZhTw = "M 可以當車走")
    void asChariot(Manchu game, Student student) {
        assertM(
                game,
                student,
                ManchuChecks::isChariotsMove,
                "As a chariot, M reaches every point up to the first piece, and captures that piece if it is Black's.",
                "當車走時，M 可以走到第一顆棋子之前的每個點；那顆棋子如果是黑方的，還可以吃掉。");
    }

    @Check(id = "as-horse", points = 15, title = "M moves as a horse, and can be blocked", titleZhTw = "M 可以當馬走，也會被拐馬腳")
    void asHorse(Manchu game, Student student) {
        assertM(
                game,
                student,
                (one, move) -> !XiangqiPieceMoves.isStraight(move),
                "M has all the moves that a horse would have on its point.",
                "同一個位置上的馬能走的每一步，M 都能走。");
    }

    @Check(id = "as-cannon", points = 15, title = "M captures as a cannon", titleZhTw = "M 可以當炮吃子")
    void asCannon(Manchu game, Student student) {
        assertM(
                game,
                student,
                ManchuChecks::jumpsOntoAPiece,
                "The first piece on a line does not end M's moves there: it is also a screen.",
                "M 在一條線上遇到第一顆棋子時還沒結束：那顆棋子同時也是炮架。");
    }

    @Check(
            id = "once",
            points = 10,
            needs = {"as-chariot", "as-horse", "as-cannon"},
            title = "Each move of M is listed once",
            titleZhTw = "M 的每個著法只列一次")
    void once(Manchu game, Student student) {
        XiangqiMoveAssertions.legal(student, game::legalMoves)
                .judging(ManchuChecks::isM)
                .assertRightOn(CASES, MOST, sound(ManchuChecks::isMFree));
    }

    @Check(
            id = "red-general",
            points = 10,
            needs = "as-chariot",
            title = "Red keeps its general safe, also when M moves",
            titleZhTw = "紅方不能讓帥陷入危險，走 M 時也一樣")
    void redGeneral(Manchu game, Student student) {
        XiangqiMoveAssertions.legal(student, game::legalMoves)
                .judging((one, move) ->
                        one.position().tries().containsKey(move) && (!isM(one, move) || isChariotsMove(one, move)))
                .forgivingRepeats()
                .ifMissing(
                        "A move is legal if the general is safe after it. Does your test see the board after the move?",
                        "只要走完之後帥是安全的，這一步就合法。你檢查的是走完之後的棋盤嗎？")
                .assertRightOn(CASES, 2 * MOST, sound(position -> position.redToMove() && !isCalm(position)));
    }

    @Check(
            id = "black-general",
            points = 15,
            needs = {"as-chariot", "as-horse", "as-cannon"},
            title = "Black heeds all three of M's attacks",
            titleZhTw = "黑方要提防 M 的三種攻擊")
    void blackGeneral(Manchu game, Student student) {
        XiangqiMoveAssertions.legal(student, game::legalMoves)
                .judging((one, move) -> XiangqiRules.ofMove(one.position(), move) != XiangqiRule.FACING)
                .ifMissing(
                        "M attacks only the points that it could move to. Is its leg free? Is there exactly one screen?",
                        "M 只能攻擊它走得到的點。馬腳有沒有被拐住？炮架是不是恰好一個？")
                .assertRightOn(
                        CASES,
                        2 * MOST,
                        sound(position -> !position.redToMove() && position.find('M') >= 0 && !isCalm(position)));
    }

    @Check(
            id = "game-state",
            points = 10,
            cpuSeconds = 5,
            needs = {"red-general", "black-general"},
            title = "status tells play, check and lost apart",
            titleZhTw = "status 能分辨 play、check 和 lost")
    void status(Manchu game, Student student) {
        XiangqiStatusAssertions.assertRight(
                game::status, XiangqiCase.select(student, CASES, 3 * MOST, sound(position -> true)));
        XiangqiStatusAssertions.assertRight(
                game::status,
                XiangqiCase.select(
                        student,
                        CASES,
                        MOST,
                        sound(position -> position.legalMoves().size() <= 1)));
        XiangqiStatusAssertions.assertRight(
                game::status, XiangqiCase.select(student, RARE, RARE.size(), sound(position -> true)));
    }

    @Check(
            id = "any-position",
            points = 5,
            cpuSeconds = 5,
            needs = {"ordinary", "once", "red-general", "black-general"},
            title = "All the rules hold together",
            titleZhTw = "所有規則同時成立")
    void anyPosition(Manchu game, Student student) {
        XiangqiMoveAssertions.legal(student, game::legalMoves).assertRightOn(CASES, 600, sound(position -> true));
        XiangqiMoveAssertions.legal(student, game::legalMoves)
                .assertRightOn(RARE, RARE.size(), sound(position -> true));
    }

    /** Judges one of M's three ways to move, where the general has no say. */
    private static void assertM(
            Manchu game, Student student, BiPredicate<XiangqiCase, String> way, String hint, String hintZhTw) {
        XiangqiMoveAssertions.legal(student, game::legalMoves)
                .judging((one, move) -> isM(one, move) && way.test(one, move))
                .forgivingRepeats()
                .ifMissing(hint, hintZhTw)
                .assertRightOn(CASES, MOST, sound(ManchuChecks::isMFree));
    }

    private static Predicate<XiangqiCase> sound(Predicate<XiangqiPosition> wanted) {
        return one -> one.position().isSound() && wanted.test(one.position());
    }

    /** No move is forbidden for the general's sake. */
    private static boolean isCalm(XiangqiPosition position) {
        return position.legalMoves().size() == position.tries().size();
    }

    private static boolean isMFree(XiangqiPosition position) {
        return position.redToMove() && position.find('M') >= 0 && isCalm(position);
    }

    private static boolean isM(XiangqiCase one, String move) {
        return one.position().at(XiangqiPosition.point(move)) == 'M';
    }

    private static boolean isChariotsMove(XiangqiCase one, String move) {
        return XiangqiPieceMoves.isStraight(move) && !jumpsOntoAPiece(one, move);
    }

    private static boolean jumpsOntoAPiece(XiangqiCase one, String move) {
        return XiangqiPieceMoves.isStraight(move)
                && !XiangqiPieceMoves.isQuiet(one, move)
                && XiangqiRules.between(one.position(), XiangqiPosition.point(move), XiangqiPosition.target(move)) > 0;
    }
}
