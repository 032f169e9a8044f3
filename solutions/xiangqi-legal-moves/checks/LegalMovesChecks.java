import java.util.List;
import java.util.function.Predicate;
import qilab.grader.check.Check;
import qilab.grader.check.Student;

class LegalMovesChecks {
    private static final int MOST = 80;

    /** The statement's examples and other edge cases first, and then generated positions. */
    private static final List<XiangqiCase> CASES = XiangqiCase.whole(XiangqiSamples.mixed(
            XiangqiSamples.forBothSides(
                    "Ke0 Ra5 kf9 re5", // Check: flee or capture.
                    "Ke0 Ra3 Ad0 kf9 re5", // Check: block.
                    "Ke0 Ne3 kf9 ce5", // Check: take the screen away.
                    "Ke0 Ra1 kf9 nd2", // Check: block the horse's leg.
                    "Ke0 Ra1 kf9 pe1", // Check by a soldier.
                    "Ke0 Ra5 kf9 re5 nd2", // Double check.
                    "Ke0 Ne2 kf9 re5", // Pinned by a chariot.
                    "Ke0 Rd1 kf9 nd2", // Pinned on a horse's leg.
                    "Ke0 Ne2 pe4 kf9 ce7", // One of two screens.
                    "Ke0 Ra3 kf9 ce7", // Becoming a screen.
                    "Ke0 kf9 rd5",
                    "Ke1 kf9 re5", // Retreating along the chariot's line.
                    "Ke0 kf9 pe1 re5", // Capturing a guarded piece.
                    "Ke0 kd9",
                    "Ke0 Ne4 ke9",
                    "Ke0 Ne4 ne6 ke9",
                    "Ke0 kf9 ra0 rb1", // Mate.
                    "Ke0 kf9 ce5 ce7 rd5 pf1", // Mate by two cannons.
                    "Kd0 kf9 pe1", // Stalemate.
                    "Kd0 ke9 ra1"), // Stalemate, as the generals must not face.
            XiangqiSamples.played(XiangqiPosition.START, 3),
            XiangqiSamples.scattered(XiangqiSamples.ARMY, 900)));

    private static final List<XiangqiCase> RARE = XiangqiCase.whole(XiangqiRarePositions.ALL);

    @Check(
            id = "piece-moves",
            points = 10,
            title = "Where no general is in danger, every move is legal",
            titleZhTw = "將帥沒有危險時，每一步都合法")
    void pieceMoves(LegalMoves game, Student student) {
        XiangqiMoveAssertions.legal(student, game::legalMoves)
                .judging((one, move) -> !isGeneral(one, move) && leavesGeneralsApart(one, move))
                .ifMissing(
                        "Nothing endangers the general here. After you try a move, is the board exactly as it was, with any captured piece back?",
                        "這個盤面的將（帥）沒有危險。試走一步之後，棋盤有完全復原嗎？被吃掉的棋子放回去了嗎？")
                .assertRightOn(
                        CASES,
                        MOST,
                        sound(position ->
                                !XiangqiRules.inCheck(position) && forbidsOnly(position, XiangqiRule.ALLOWED)));
    }

    @Check(
            id = "in-check",
            points = 15,
            needs = "piece-moves",
            title = "A check must be answered",
            titleZhTw = "被將軍時一定要應將")
    void inCheck(LegalMoves game, Student student) {
        XiangqiMoveAssertions.legal(student, game::legalMoves)
                .judging((one, move) -> !isGeneral(one, move) && leavesGeneralsApart(one, move))
                .ifMissing(
                        "Fleeing is not the only answer to a check. Does your test see the board after the move, with a captured piece gone?",
                        "應將不是只能逃。你檢查的是走完之後的棋盤嗎？被吃掉的棋子已經拿走了嗎？")
                .assertRightOn(CASES, MOST, sound(XiangqiRules::inCheck));
    }

    @Check(
            id = "general-safe",
            points = 10,
            needs = "piece-moves",
            title = "The general never steps into an attack",
            titleZhTw = "將（帥）不能走到被攻擊的點")
    void generalSafe(LegalMoves game, Student student) {
        XiangqiMoveAssertions.legal(student, game::legalMoves)
                .judging((one, move) -> isGeneral(one, move) && leavesGeneralsApart(one, move))
                .ifMissing(
                        "When the general itself moves, on which point do you look for attacks: the old one or the new one?",
                        "走的是將（帥）自己時，你檢查的是原來的點，還是新的點？")
                .assertRightOn(CASES, MOST, sound(position -> position.tries().containsValue(XiangqiRule.INTO_CHECK)));
    }

    @Check(
            id = "pinned",
            points = 10,
            needs = "piece-moves",
            title = "A piece may not uncover its general",
            titleZhTw = "棋子不能移開而讓將（帥）被攻擊")
    void pinned(LegalMoves game, Student student) {
        assertOthers(game, student, XiangqiRule.PINNED);
    }

    @Check(
            id = "screen",
            points = 5,
            needs = "piece-moves",
            title = "A piece may not become the screen for a check",
            titleZhTw = "棋子不能變成對方將軍的炮架")
    void screen(LegalMoves game, Student student) {
        assertOthers(game, student, XiangqiRule.SCREENING);
    }

    @Check(
            id = "facing",
            points = 10,
            needs = "piece-moves",
            title = "The generals never face each other",
            titleZhTw = "將帥不能照面")
    void facing(LegalMoves game, Student student) {
        XiangqiMoveAssertions.legal(student, game::legalMoves)
                .judging((one, move) -> !leavesGeneralsApart(one, move)
                        && !XiangqiRules.inCheck(one.position().moved(move)))
                .ifMissing(
                        "The generals may share a file if any piece stands between them.",
                        "只要中間隔著任何一顆棋子，將和帥就可以在同一條直線上。")
                .assertRightOn(CASES, 2 * MOST, sound(LegalMovesChecks::isOnlyAboutFacing));
    }

    @Check(
            id = "check-or-play",
            points = 10,
            title = "status tells check from ordinary play",
            titleZhTw = "status 能分辨有沒有被將軍")
    void status(LegalMoves game, Student student) {
        XiangqiStatusAssertions.assertRight(
                game::status,
                XiangqiCase.select(
                        student,
                        CASES,
                        3 * MOST,
                        sound(position -> position.legalMoves().stream()
                                .anyMatch(move -> position.kind(XiangqiPosition.point(move)) != 'K'
                                        && !XiangqiRules.generalsShareAFile(position)))));
    }

    @Check(
            id = "mate",
            points = 5,
            needs = {"in-check", "general-safe", "check-or-play"},
            title = "Mate loses",
            titleZhTw = "被將死就輸了")
    void mate(LegalMoves game, Student student) {
        assertEnding(game, student, true);
    }

    @Check(
            id = "stalemate",
            points = 5,
            needs = {"general-safe", "check-or-play"},
            title = "Having no move loses, even without check",
            titleZhTw = "困斃也算輸")
    void stalemate(LegalMoves game, Student student) {
        assertEnding(game, student, false);
    }

    @Check(
            id = "any-position",
            points = 5,
            cpuSeconds = 5,
            needs = {"pinned", "screen", "facing", "mate", "stalemate"},
            title = "All the rules hold together",
            titleZhTw = "所有規則同時成立")
    void anyPosition(LegalMoves game, Student student) {
        XiangqiMoveAssertions.legal(student, game::legalMoves).assertRightOn(CASES, 600, sound(position -> true));
        XiangqiStatusAssertions.assertRight(
                game::status, XiangqiCase.select(student, CASES, 300, sound(position -> true)));
        XiangqiStatusAssertions.assertRight(
                game::status,
                XiangqiCase.select(
                        student,
                        CASES,
                        MOST,
                        sound(position -> position.legalMoves().isEmpty())));
        XiangqiMoveAssertions.legal(student, game::legalMoves)
                .assertRightOn(RARE, RARE.size(), sound(position -> true));
        XiangqiStatusAssertions.assertRight(
                game::status, XiangqiCase.select(student, RARE, RARE.size(), sound(position -> true)));
    }

    @Check(
            id = "perft",
            points = 15,
            cpuSeconds = 10,
            needs = {"in-check", "general-safe", "pinned", "screen", "facing"},
            title = "perft counts the sequences of moves",
            titleZhTw = "perft 算出著法序列的數目")
    void perft(LegalMoves game, Student student) {
        PerftAssertions.assertCounts(game, student, CASES);
    }

    /** Judges the pieces other than the general, where this is the only rule that stops any of them. */
    private static void assertOthers(LegalMoves game, Student student, XiangqiRule rule) {
        XiangqiMoveAssertions.legal(student, game::legalMoves)
                .judging((one, move) -> !isGeneral(one, move)
                        && leavesGeneralsApart(one, move)
                        && List.of(XiangqiRule.ALLOWED, rule).contains(XiangqiRules.ofMove(one.position(), move)))
                .ifMissing(
                        "A piece that shields its general may still move, if the general is safe afterwards.",
                        "保護著將（帥）的棋子還是可以動，只要走完之後將（帥）是安全的。")
                .assertRightOn(CASES, MOST, sound(position -> position.tries().containsValue(rule)));
    }

    /** Positions with no move, and near misses with one. */
    private static void assertEnding(LegalMoves game, Student student, boolean checked) {
        XiangqiStatusAssertions.assertRight(
                game::status,
                XiangqiCase.select(
                        student,
                        CASES,
                        MOST,
                        sound(position -> XiangqiRules.inCheck(position) == checked
                                && !position.tries().containsValue(XiangqiRule.FACING)
                                && position.legalMoves().size() <= 1
                                && position.legalMoves().stream()
                                        .noneMatch(move -> XiangqiRules.generalsShareAFile(position.moved(move))))));
    }

    private static Predicate<XiangqiCase> sound(Predicate<XiangqiPosition> wanted) {
        return one -> one.position().isSound() && wanted.test(one.position());
    }

    /** An enemy cannon is left out too, since a general that moves changes its screens. */
    private static boolean isOnlyAboutFacing(XiangqiPosition position) {
        return !XiangqiRules.inCheck(position)
                && position.find(position.redToMove() ? 'c' : 'C') < 0
                && forbidsOnly(position, XiangqiRule.FACING);
    }

    private static boolean forbidsOnly(XiangqiPosition position, XiangqiRule rule) {
        return position.tries().values().stream().allMatch(found -> found == rule || found == XiangqiRule.ALLOWED);
    }

    private static boolean isGeneral(XiangqiCase one, String move) {
        return one.position().kind(XiangqiPosition.point(move)) == 'K';
    }

    /** Whether the rule about facing has no say in this move. */
    private static boolean leavesGeneralsApart(XiangqiCase one, String move) {
        return !one.position().tries().containsKey(move)
                || !XiangqiRules.generalsShareAFile(one.position().moved(move));
    }
}
