import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import qilab.grader.check.Student;
import qilab.grader.feedback.Text;

/** Judges the two methods that change the board. */
final class Playing {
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

    private Playing() {}

    /** Quiet moves and captures that leave every general standing, under both agreements. */
    static List<Move> ordinaryMoves() {
        List<Move> moves = new ArrayList<>();
        for (Position position :
                List.of(Positions.SEEDED.get(8), Positions.SEEDED.get(23), Positions.INHERITED.get(22))) {
            boolean inherit = position != Positions.SEEDED.get(23);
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
                        .map(chariot -> new Move(Positions.placed(position, chariot, from), from, general, inherit))
                        .filter(Move::isLegal)
                        .forEach(moves::add);
            }
        }
        return moves;
    }

    static void requireMoves(ThreeKingdoms code, Student student, List<Move> moves, Text hint) {
        Function<Move, Question<Boolean>> question = move -> {
            Map<String, String> board = move.position().toMap();
            String call = "play(%s, \"%s\", \"%s\", %s)"
                    .formatted(Halves.argument(move.position()), move.from(), move.to(), move.inherit());
            return new Question<>(call, () -> {
                        code.play(board, move.from().toString(), move.to().toString(), move.inherit());
                        return true;
                    })
                    .requiring(nothing -> requireBoard(
                            call, move.position().played(move.from(), move.to(), move.inherit()), board, hint))
                    .showing(() -> Halves.beforeTheCall(move.position(), List.of(move.from(), move.to())));
        };
        Quiz.ask(student, moves, question, Move::simpler);
    }

    static void requireTurns(ThreeKingdoms code, Student student, List<Turn> turns, Text hint) {
        Quiz.ask(student, turns, turn -> {
            Map<String, String> board = turn.position().toMap();
            String call = "nextPlayer(" + Halves.argument(turn.position()) + ", " + turn.player() + ")";
            Turn next = turn.next();
            return new Question<>(call, () -> code.nextPlayer(board, turn.player()))
                    .expecting(next.player(), hint)
                    .requiring(player -> requireBoard(call, next.position(), board, hint))
                    .showing(() -> Halves.beforeTheCall(turn.position(), List.of()));
        });
    }

    private static void requireBoard(String call, Position right, Map<String, String> board, Text hint) {
        Mismatch mismatch = Mismatch.of(call, right.toMap().entrySet(), board.entrySet(), any -> true);
        if (mismatch.exists()) {
            throw mismatch.failure(Text.of("After {0}, the board", "呼叫 {0} 之後，棋盤", call))
                    .hint(hint);
        }
    }
}
