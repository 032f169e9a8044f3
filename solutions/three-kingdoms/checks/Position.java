import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A board and the rules of the game. No method changes it, so what one grading works out serves the next. */
final class Position {
    private final Map<Point, Piece> pieces;
    private final Map<Point, List<Point>> reaches = new ConcurrentHashMap<>();
    private final Map<Integer, List<String>> legalMoves = new ConcurrentHashMap<>();
    private volatile SortedMap<String, String> written;

    Position(Map<Point, Piece> pieces) {
        this.pieces = pieces;
    }

    /** From the text that the given {@code Sanguo.board} reads. */
    static Position of(String text) {
        Map<Point, Piece> pieces = new HashMap<>();
        Stream.of(text.split(" ")).forEach(entry -> pieces.put(Point.of(entry), Piece.of(entry.substring(4))));
        return new Position(pieces);
    }

    Map<Point, Piece> pieces() {
        return pieces;
    }

    List<Point> points(Predicate<Piece> wanted) {
        return Point.ALL.stream()
                .filter(point -> pieces.containsKey(point) && wanted.test(pieces.get(point)))
                .toList();
    }

    List<Integer> players() {
        return pieces.values().stream()
                .filter(piece -> piece.kind() == 'K')
                .map(Piece::commander)
                .sorted()
                .toList();
    }

    Position changed(Consumer<Map<Point, Piece>> change) {
        Map<Point, Piece> copy = new HashMap<>(pieces);
        change.accept(copy);
        return new Position(copy);
    }

    /** The same board with one of these pieces fewer. */
    List<Position> withoutOne(Predicate<Point> removable) {
        return points(piece -> true).stream()
                .filter(removable)
                .map(point -> changed(copy -> copy.remove(point)))
                .toList();
    }

    /** The same board with one piece fewer, but with all its generals. */
    List<Position> simpler() {
        return withoutOne(point -> pieces.get(point).kind() != 'K');
    }

    List<Point> reach(Point from) {
        return reaches.computeIfAbsent(from, this::findReach);
    }

    private List<Point> findReach(Point from) {
        Piece piece = pieces.get(from);
        Stream<Point.Heading> headings = from.headings().stream();
        Stream<Point> points =
                switch (piece.kind()) {
                    case 'R' -> headings.flatMap(heading -> slide(heading, 0, true));
                    case 'C' -> headings.flatMap(heading -> slide(heading, 1, true));
                    case 'N' ->
                        step(step(step(headings).filter(leg -> !pieces.containsKey(leg.point())))
                                        .flatMap(corner -> corner.turned().stream()))
                                .map(Point.Heading::point);
                    case 'P' ->
                        step(headings.filter(heading -> (heading.ranks() > 0) == (from.kingdom() == piece.home())))
                                .map(Point.Heading::point);
                    case 'B' ->
                        diagonals(from)
                                .filter(eye -> !pieces.containsKey(eye))
                                .map(eye -> eye.shifted(eye.file() - from.file(), eye.rank() - from.rank()))
                                .filter(Point::exists);
                    case 'A' -> diagonals(from).filter(Point::isInPalace);
                    default -> step(headings).map(Point.Heading::point).filter(Point::isInPalace);
                };
        return points.filter(to -> !areFriends(from, to)).distinct().toList();
    }

    boolean areFriends(Point from, Point to) {
        return pieces.containsKey(to)
                && pieces.get(to).commander() == pieces.get(from).commander();
    }

    boolean generalsFace() {
        for (Map.Entry<Point, Piece> entry : pieces.entrySet()) {
            if (entry.getValue().kind() == 'K'
                    && slide(new Point.Heading(entry.getKey(), 0, 1), 0, false)
                            .anyMatch(seen -> pieces.get(seen).kind() == 'K')) {
                return true;
            }
        }
        return false;
    }

    List<String> legalMoves(int player) {
        return legalMoves.computeIfAbsent(player, this::findLegalMoves);
    }

    private List<String> findLegalMoves(int player) {
        return points(piece -> piece.commander() == player).stream()
                .flatMap(from ->
                        reach(from).stream().filter(to -> isLegal(from, to)).map(to -> from + "-" + to))
                .toList();
    }

    /** For a move within the piece's reach. */
    boolean isLegal(Point from, Point to) {
        return !moved(from, to).generalsFace();
    }

    Position played(Point from, Point to, boolean inherit) {
        Piece captured = pieces.get(to);
        if (captured == null || captured.kind() != 'K') {
            return moved(from, to);
        }
        return inherit
                ? moved(from, to)
                        .handedOver(captured.commander(), pieces.get(from).commander())
                : moved(from, to).withoutArmy(captured.commander());
    }

    Position handedOver(int fallen, int captor) {
        return changed(copy -> {
            copy.values().remove(new Piece('K', fallen, fallen));
            copy.replaceAll((point, piece) ->
                    piece.commander() == fallen ? new Piece(piece.kind(), piece.home(), captor) : piece);
        });
    }

    Position withoutArmy(int player) {
        return changed(copy -> copy.values().removeIf(piece -> piece.commander() == player));
    }

    /** A new copy of the board, as the student's methods take it. */
    Map<String, String> toMap() {
        if (written == null) {
            // Interned, since a thousand kept boards repeat the same few texts.
            SortedMap<String, String> board = new TreeMap<>();
            pieces.forEach((point, piece) ->
                    board.put(point.toString().intern(), piece.toString().intern()));
            written = board;
        }
        return new TreeMap<>(written);
    }

    @Override
    public String toString() {
        return toMap().entrySet().stream().map(Object::toString).collect(Collectors.joining(" "));
    }

    private Position moved(Point from, Point to) {
        return changed(copy -> copy.put(to, copy.remove(from)));
    }

    /** The piece behind so many screens, and if they are wanted, the empty points before the first piece. */
    private Stream<Point> slide(Point.Heading heading, int screens, boolean emptyPoints) {
        List<Point> points = new ArrayList<>();
        for (Point.Heading next : heading.next()) {
            boolean taken = pieces.containsKey(next.point());
            if (taken ? screens == 0 : emptyPoints) {
                points.add(next.point());
            }
            if (!taken || screens > 0) {
                slide(next, taken ? screens - 1 : screens, emptyPoints && !taken)
                        .forEach(points::add);
            }
        }
        return points.stream();
    }

    private static Stream<Point.Heading> step(Stream<Point.Heading> headings) {
        return headings.flatMap(heading -> heading.next().stream());
    }

    private static Stream<Point> diagonals(Point from) {
        return Stream.of(from.shifted(1, 1), from.shifted(1, -1), from.shifted(-1, 1), from.shifted(-1, -1));
    }
}
