import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import qilab.grader.check.Cases;
import qilab.grader.check.Check;
import qilab.grader.check.Failure;
import qilab.grader.check.Student;
import qilab.grader.feedback.Text;

class ThreeKingdomsChecks {
    /** Player 0's general and horses in a corner, with every horse's leg blocked by player 2. */
    private static final String BOXED_IN = "040=K00 041=N00 050=N00 042=P22 031=P22 051=P22 060=P22";

    @Check(id = "river", points = 10, title = "links crosses the three-way river", titleZhTw = "links 找得出三岔河的對岸")
    void crossesTheRiver(ThreeKingdoms code, Student student) {
        Cases.of(student, Point.ALL).assertEach(point -> code.links(point.toString()), (point, links) -> {
            String call = "links(\"" + point + "\")";
            ListDifference difference = ListDifference.of(call, point.links(), links, any -> true);
            if (difference.exists()) {
                Failure failure = difference.failure(call);
                KingdomDiagrams.draw(new Position(Map.of()), List.of(point), difference)
                        .forEach(failure::showing);
                throw failure.hint(
                        "Only rank 4 has links. Find this file in the table: the other side counts its files from its own right, and after kingdom 2 comes 0.",
                        "只有第 4 橫線可以過河。在表格裡找到這條直線：對岸是從它自己的右邊數起，而第 2 國之後是第 0 國。");
            }
        });
    }

    @Check(id = "chariot", points = 10, title = "A chariot follows its lines", titleZhTw = "車沿著路線走")
    void movesChariots(ThreeKingdoms code, Student student) {
        ReachAssertions.assertReach(code, student, SamplePositions.movers("R"));
    }

    @Check(id = "cannon", points = 10, title = "A cannon captures over one screen", titleZhTw = "炮隔著一個炮架吃子")
    void movesCannons(ThreeKingdoms code, Student student) {
        List<SamplePositions.PlacedPiece> movers = new ArrayList<>(SamplePositions.movers("C"));
        for (String others : List.of(
                "053=P00 153=P11 253=P22", "154=R11 153=P11 253=P22", "254=R22 153=P11 253=P22", "154=R11 254=R22")) {
            movers.add(new SamplePositions.PlacedPiece(Position.of("052=C00 " + others), Point.of("052")));
        }
        ReachAssertions.assertReach(code, student, movers);
    }

    @Check(id = "horse", points = 10, title = "A horse turns after two steps", titleZhTw = "馬走兩步再轉彎")
    void movesHorses(ThreeKingdoms code, Student student) {
        List<SamplePositions.PlacedPiece> movers = new ArrayList<>(SamplePositions.movers("N"));
        for (String others : List.of("154=R11", "254=R22", "153=P11 254=R00")) {
            movers.add(new SamplePositions.PlacedPiece(Position.of("054=N00 " + others), Point.of("054")));
        }
        ReachAssertions.assertReach(code, student, movers);
    }

    @Check(
            id = "soldier",
            points = 8,
            title = "A soldier advances, and abroad also steps sideways",
            titleZhTw = "兵往前走，在別國還能橫走")
    void movesSoldiers(ThreeKingdoms code, Student student) {
        ReachAssertions.assertReach(code, student, SamplePositions.movers("P"));
    }

    @Check(id = "elephant", points = 4, title = "An elephant stays at home", titleZhTw = "象不離開本國")
    void movesElephants(ThreeKingdoms code, Student student) {
        ReachAssertions.assertReach(code, student, SamplePositions.movers("B"));
    }

    @Check(id = "palace", points = 4, title = "Advisors and generals stay in the palace", titleZhTw = "士和將帥不離開九宮")
    void keepsToThePalace(ThreeKingdoms code, Student student) {
        ReachAssertions.assertReach(code, student, SamplePositions.movers("AK"));
    }

    @Check(
            id = "inherited",
            points = 6,
            needs = {"chariot", "cannon", "horse", "soldier", "elephant", "palace"},
            title = "An inherited piece keeps its home",
            titleZhTw = "接收來的棋子，走法仍看本國")
    void movesInheritedPieces(ThreeKingdoms code, Student student) {
        ReachAssertions.assertReach(code, student, SamplePositions.moversAfterAFall());
    }

    @Check(id = "facing", points = 6, title = "generalsFace sees an open line", titleZhTw = "generalsFace 看得出將帥照面")
    void seesFacingGenerals(ThreeKingdoms code, Student student) {
        Cases.of(student, SamplePositions.GENERALS)
                .describedAs(position -> "generalsFace(" + KingdomDiagrams.argument(position) + ")")
                .hint(
                        "Follow each general's file over the river, by both branches of file 5. Only a piece on that path, between the two, parts them. All three pairs count.",
                        "沿著每位將帥的直線過河看過去，第 5 直線的兩條岔路都要看。只有在那條路上、位於兩者之間的棋子才擋得住。三國兩兩之間都要檢查。")
                .showing(position -> KingdomDiagrams.draw(
                        position, position.points(piece -> piece.kind() == 'K'), ListDifference.NONE))
                .shrinking(Position::simpler)
                .assertEachKeeping(
                        Position::toMap,
                        (position, board) -> code.generalsFace(board),
                        (position, facing) -> assertEquals(position.generalsFace(), facing));
    }

    @Check(
            id = "legal-moves",
            points = 6,
            needs = {"inherited", "facing"},
            title = "No move may leave two generals facing",
            titleZhTw = "走完之後不可以有將帥照面")
    void listsLegalMoves(ThreeKingdoms code, Student student) {
        List<Position> positions = new ArrayList<>(SamplePositions.forEachSeat(
                "040=K00 140=K11 250=K22",
                "050=K00 150=K11",
                "040=K00 043=R00 160=K11 250=K22",
                "040=K00 043=R00 013=R11 160=K11 250=K22", // A capture may not open a line either,
                "050=K00 054=C00 150=K11 253=P22 250=K22", // not even that of the third general.
                "040=K00 154=R00 150=K11 250=K22",
                "050=K00 054=N11 130=R00 140=K11 250=K22",
                "050=K00 140=K11 240=K22 152=R11 061=R22"));
        IntStream.of(2, 5, 9, 14, 20)
                .forEach(index -> positions.addAll(
                        List.of(SamplePositions.SEEDED.get(index), SamplePositions.INHERITED.get(index))));
        Cases.of(student, PlayAssertions.Turn.all(positions))
                .describedAs(ThreeKingdomsChecks::written)
                .showing(turn -> KingdomDiagrams.draw(turn.position(), List.of(), ListDifference.NONE))
                .shrinking(PlayAssertions.Turn::simpler)
                .assertEachKeeping(
                        turn -> turn.position().toMap(),
                        (turn, board) -> code.legalMoves(board, turn.player()),
                        ThreeKingdomsChecks::assertLegalMoves);
    }

    @Check(id = "play", points = 4, title = "play makes an ordinary move", titleZhTw = "play 會走一步普通的棋")
    void makesAMove(ThreeKingdoms code, Student student) {
        PlayAssertions.assertMoves(
                code,
                student,
                PlayAssertions.ORDINARY_MOVES,
                Text.of(
                        "The piece leaves its point and replaces whatever stood on the other. Remove the old key from the map that you were given; nothing else changes.",
                        "棋子離開起點，取代終點原有的棋子。要從傳進來的 Map 移除起點那個 key，其他都不變。"));
    }

    @Check(id = "inherit", points = 6, title = "The captor takes command of a fallen army", titleZhTw = "吃將的一方接收亡國的軍隊")
    void handsTheArmyOver(ThreeKingdoms code, Student student) {
        List<Position> positions = Stream.concat(
                        SamplePositions.SEEDED.subList(8, 14).stream(),
                        SamplePositions.INHERITED.subList(8, 14).stream())
                .toList();
        PlayAssertions.assertMoves(
                code,
                student,
                PlayAssertions.capturesOfGenerals(positions, true),
                Text.of(
                        "Every piece that the fallen player commanded, inherited ones too, goes to the commander of the capturing piece. Only its last digit changes.",
                        "亡國的玩家指揮的每一顆棋子，包括他接收來的，都改歸吃子那顆棋子的指揮者。只有最後一個數字會變。"));
    }

    @Check(id = "remove", points = 4, title = "Or the fallen army is removed", titleZhTw = "或是拿掉亡國的軍隊")
    void removesTheArmy(ThreeKingdoms code, Student student) {
        PlayAssertions.assertMoves(
                code,
                student,
                PlayAssertions.capturesOfGenerals(SamplePositions.SEEDED.subList(8, 14), false),
                Text.of(
                        "All of the fallen player's pieces go, in whichever half they stand. Other players' pieces in that half stay.",
                        "亡國的玩家的棋子，不管在哪一國都要拿掉；別人的棋子就算在那一國裡，也要留著。"));
    }

    @Check(id = "turns", points = 4, title = "The turn goes round, past fallen players", titleZhTw = "依序輪流，跳過亡國的玩家")
    void passesTheTurn(ThreeKingdoms code, Student student) {
        List<Position> positions =
                SamplePositions.forEachSeat("040=K00 140=K11 240=K22", "040=K00 240=K22", "040=K00 124=R10 240=K22");
        PlayAssertions.assertTurns(
                code,
                student,
                PlayAssertions.Turn.all(positions),
                Text.of(
                        "The order is 0, 1, 2 and 0 again. A player without a general has no turn, even if their old army is still on the board.",
                        "順序是 0、1、2，再回到 0。沒有將帥的玩家不會輪到，就算他原來的軍隊還在棋盤上也一樣。"));
    }

    @Check(
            id = "no-move",
            points = 4,
            needs = {"legal-moves", "turns"},
            title = "A player without a legal move falls",
            titleZhTw = "沒有合法走法的玩家亡國")
    void fellsAPlayerWithoutAMove(ThreeKingdoms code, Student student) {
        List<Position> stuck = SamplePositions.forEachSeat(
                "040=K00 041=N00 160=K11 250=K22",
                BOXED_IN.replace("041=N00", "041=N10") + " 260=K22 124=R22",
                BOXED_IN + " 140=K11 141=N11 150=N11 142=R22 131=R22 151=C22 160=C22 250=K22");
        List<Position> positions = new ArrayList<>(stuck);
        positions.addAll(stuck.get(3).simpler());
        PlayAssertions.assertTurns(
                code,
                student,
                PlayAssertions.Turn.all(positions),
                Text.of(
                        "A player falls only when it is their turn and they have no legal move. Remove all that they command, and ask the same of the next player.",
                        "輪到的玩家沒有合法的走法，才會亡國。拿掉他指揮的所有棋子，再對下一位玩家問同樣的問題。"));
    }

    @Check(id = "winner", points = 4, title = "The last general wins", titleZhTw = "最後剩下的將帥獲勝")
    void namesTheWinner(ThreeKingdoms code, Student student) {
        Text hint = Text.of(
                "Count the generals. The game goes on for as long as there are two.", "數數看還有幾位將帥。只要還有兩位，棋局就還沒結束。");
        List<Position> positions = SamplePositions.forEachSeat(
                "040=K00 140=K11 240=K22",
                "040=K00 240=K22",
                "051=K00",
                "062=K00 010=R10 151=A10 240=N00",
                "040=K00 151=A10 240=K22");
        Cases.of(student, positions)
                .describedAs(position -> "winner(" + KingdomDiagrams.argument(position) + ")")
                .hint(hint)
                .assertEachKeeping(
                        Position::toMap,
                        (position, board) -> code.winner(board),
                        (position, winner) -> assertEquals(
                                position.players().size() == 1
                                        ? position.players().get(0)
                                        : -1,
                                winner));
    }

    private static String written(PlayAssertions.Turn turn) {
        return "legalMoves(" + KingdomDiagrams.argument(turn.position()) + ", " + turn.player() + ")";
    }

    private static void assertLegalMoves(PlayAssertions.Turn turn, List<String> moves) {
        ListDifference difference =
                ListDifference.of(written(turn), turn.position().legalMoves(turn.player()), moves, any -> true);
        if (difference.exists()) {
            throw wrongMoves(written(turn), turn, difference);
        }
    }

    /** Draws the mistakes of one piece, since the signs would not tell whose they are. */
    private static Failure wrongMoves(String call, PlayAssertions.Turn turn, ListDifference difference) {
        Failure failure = difference.failure(call);
        if (!Stream.concat(difference.missing().stream(), difference.extra().stream())
                .allMatch(move -> move.matches("\\d{3}-\\d{3}"))) {
            return failure.hint(
                    "A move is two points with a hyphen between them, such as 052-153.",
                    "一步棋是兩個位置，中間用連字號連起來，例如 052-153。");
        }
        String start = difference.first().substring(0, 4);
        UnaryOperator<List<String>> targets = moves -> moves.stream()
                .filter(move -> move.startsWith(start))
                .map(move -> move.substring(4))
                .toList();
        ListDifference signs =
                new ListDifference(targets.apply(difference.missing()), targets.apply(difference.extra()));
        KingdomDiagrams.draw(turn.position(), List.of(Point.of(start)), signs).forEach(failure::showing);
        return difference.missing().isEmpty()
                ? failure.hint(
                        "Move only pieces that this player commands, and try each move: afterwards no two generals may face, whoever's they are.",
                        "只能走這位玩家指揮的棋子，而且每一步都要試走：走完之後，任何兩國的將帥都不可以照面。")
                : failure.hint(
                        "Inherited pieces move too, and there is no check. Only facing generals forbid a move, judged while a fallen army is still on the board.",
                        "接收來的棋子也能走，而且這個遊戲沒有將軍。只有照面才不合法，判斷時亡國的軍隊還留在棋盤上。");
    }
}
