import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import qilab.grader.check.Cases;
import qilab.grader.check.Student;
import qilab.grader.feedback.Text;

/** Judges the two methods that change the board. */
final class PlayAssertions {
    /** Quiet moves and captures that leave every general standing, under both agreements. */
    static final List<Move> ORDINARY_MOVES = ordinaryMoves();

    /** A legal move. */
    record Move(Position position, Point from, Point to, boolean inherit) {
        boolean isLegal() {
            return position.reach(from).contains(to) && position.isLegal(from, to);
        }

        List<Move> simpler() {
            return position.simpler().stream()
                    .filter(fewer -> fewer.pieces().containsKey(from))
                    .map(fewer -> new Move(fewer, from, to, inherit))
                    .filter(Move::isLegal)
                    .toList();
        }
    }

    /** A board, and a player who is still in the game. */
    record Turn(Position position, int player) {
        static List<Turn> all(List<Position> positions) {
            return positions.stream()
                    .flatMap(position -> position.players().stream().map(player -> new Turn(position, player)))
                    .toList();
        }

        List<Turn> simpler() {
            return position.simpler().stream()
                    .map(fewer -> new Turn(fewer, player))
                    .toList();
        }

        /** Who moves after this player, and on which board. */
        Turn next() {
            Position after = position;
            int next = (player + 1) % 3;
            while (next != player && after.legalMoves(next).isEmpty()) {
                after = after.withoutArmy(next);
                next = (next + 1) % 3;
            }
            return new Turn(after, next);
        }
    }

    private PlayAssertions() {}

    private static List<Move> ordinaryMoves() {
        List<Move> moves = new ArrayList<>();
        for (Position position : List.of(
                SamplePositions.SEEDED.get(8), SamplePositions.SEEDED.get(23), SamplePositions.INHERITED.get(22))) {
            boolean inherit = position != SamplePositions.SEEDED.get(23);
            for (Point from : position.points(piece -> true)) {
                List<Point> reach = position.reach(from);
                reach.stream()
                        .filter(to -> position.pieces().containsKey(to)
                                ? position.pieces().get(to).kind() != 'K'
                                : to.equals(reach.get(0)))
                        .map(to -> new Move(position, from, to, inherit))
                        .filter(Move::isLegal)
                        .forEach(moves::add);
            }
        }
        return moves;
    }

    /** A chariot of each army captures each general from the side. */
    static List<Move> capturesOfGenerals(List<Position> positions, boolean inherit) {
        List<Move> moves = new ArrayList<>();
        for (Position position : positions) {
            for (Point general : position.points(piece -> piece.kind() == 'K')) {
                Point from = general.shifted(1, 0);
                position.points(piece -> piece.commander() != general.kingdom()).stream()
                        .map(position.pieces()::get)
                        .map(piece -> new Piece('R', piece.home(), piece.commander()))
                        .distinct()
                        .map(chariot ->
                                new Move(SamplePositions.placed(position, chariot, from), from, general, inherit))
                        .filter(Move::isLegal)
                        .forEach(moves::add);
            }
        }
        return moves;
    }

    static void assertMoves(ThreeKingdoms code, Student student, List<Move> moves, Text hint) {
        Cases.of(student, moves)
                .showing(move -> KingdomDiagrams.beforeTheCall(move.position(), List.of(move.from(), move.to())))
                .shrinking(Move::simpler)
                .assertEach(move -> {
                    Map<String, String> board = move.position().toMap();
                    code.play(board, move.from().toString(), move.to().toString(), move.inherit());
                    String call = "play(%s, \"%s\", \"%s\", %s)"
                            .formatted(
                                    KingdomDiagrams.argument(move.position()), move.from(), move.to(), move.inherit());
                    assertBoard(call, move.position().played(move.from(), move.to(), move.inherit()), board, hint);
                });
    }

    static void assertTurns(ThreeKingdoms code, Student student, List<Turn> turns, Text hint) {
        Function<Turn, String> call =
                turn -> "nextPlayer(" + KingdomDiagrams.argument(turn.position()) + ", " + turn.player() + ")";
        Cases.of(student, turns)
                .describedAs(call)
                .hint(hint)
                .showing(turn -> KingdomDiagrams.beforeTheCall(turn.position(), List.of()))
                .assertEach(turn -> {
                    Map<String, String> board = turn.position().toMap();
                    Turn next = turn.next();
                    assertEquals(next.player(), code.nextPlayer(board, turn.player()));
                    assertBoard(call.apply(turn), next.position(), board, hint);
                });
    }

    private static void assertBoard(String call, Position right, Map<String, String> board, Text hint) {
        ListDifference difference = ListDifference.of(call, right.toMap().entrySet(), board.entrySet(), any -> true);
        if (difference.exists()) {
            throw difference
                    .failure(Text.of("After {0}, the board", "呼叫 {0} 之後，棋盤", call))
                    .hint(hint);
        }
    }
}
