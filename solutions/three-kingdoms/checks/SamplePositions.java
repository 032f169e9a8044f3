import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The boards that the checks try. Each piece stands where a game could bring it. */
final class SamplePositions {
    private static final String ARMY = "AABBNNRRCCPPPPP";

    /** From 3 pieces to nearly all 48. */
    static final List<Position> SEEDED = seeded();

    /** The same, with one kingdom fallen to another. */
    static final List<Position> INHERITED = IntStream.range(0, SEEDED.size())
            .mapToObj(index -> SEEDED.get(index).handedOver(index % 3, (index + 1 + index / 3 % 2) % 3))
            .toList();

    /** Generals on every three files, bare and with one piece that may or may not stand between them. */
    static final List<Position> GENERALS = generals();

    private static final Map<String, List<PlacedPiece>> MOVERS = new ConcurrentHashMap<>();

    /** The piece on a point of a board. */
    record PlacedPiece(Position position, Point from) {
        List<PlacedPiece> simpler() {
            return position.withoutOne(point -> !point.equals(from)).stream()
                    .map(fewer -> new PlacedPiece(fewer, from))
                    .toList();
        }
    }

    private SamplePositions() {}

    /** Pieces of these kinds on every point: first alone, and then on crowded boards. */
    static List<PlacedPiece> movers(String kinds) {
        return MOVERS.computeIfAbsent(kinds, SamplePositions::placedEverywhere);
    }

    private static List<PlacedPiece> placedEverywhere(String kinds) {
        List<PlacedPiece> alone = new ArrayList<>();
        List<PlacedPiece> crowded = new ArrayList<>();
        Random random = new Random(2);
        for (char kind : kinds.toCharArray()) {
            boolean guard = "KAB".indexOf(kind) >= 0;
            for (Point point : Point.ALL) {
                for (int round = 0; round < (guard ? 6 : 2); round++) {
                    int home = round == 0 || guard ? point.kingdom() : (point.kingdom() + 1 + point.file() % 2) % 3;
                    Piece piece = new Piece(kind, home, home);
                    if (piece.canStandOn(point)) {
                        Position crowd = SEEDED.get(SEEDED.size() - 1 - random.nextInt(SEEDED.size() / 2));
                        if (round == 0 || !guard) {
                            alone.add(new PlacedPiece(new Position(Map.of(point, piece)), point));
                        }
                        crowded.add(new PlacedPiece(placed(crowd, piece, point), point));
                    }
                }
            }
        }
        return Stream.concat(alone.stream(), crowded.stream()).toList();
    }

    /** A few telling cases, then every third piece of the boards on which an army has changed hands. */
    static List<PlacedPiece> moversAfterAFall() {
        List<PlacedPiece> all = INHERITED.stream()
                .flatMap(position ->
                        position.points(piece -> true).stream().map(from -> new PlacedPiece(position, from)))
                .toList();
        List<PlacedPiece> movers = new ArrayList<>(List.of(
                new PlacedPiece(Position.of("151=A10 140=R00"), Point.of("151")),
                new PlacedPiece(Position.of("153=P10"), Point.of("153")),
                new PlacedPiece(Position.of("053=P10"), Point.of("053")),
                new PlacedPiece(Position.of("152=B10 130=R20 170=R11"), Point.of("152"))));
        IntStream.range(0, all.size() / 3).forEach(index -> movers.add(all.get(3 * index)));
        return movers;
    }

    private static List<Position> generals() {
        List<Position> positions = new ArrayList<>();
        for (int files = 0; files < 27; files++) {
            positions.add(Position.of("0%s%s=K00 1%s%s=K11 2%s%s=K22"
                    .formatted(4 + files % 3, files / 9, 4 + files / 3 % 3, files % 3, 4 + files / 9, files / 3 % 3)));
        }
        for (String facing : List.of("051=K00 151=K11 240=K22", "040=K00 162=K11", "050=K00 150=K11 250=K22")) {
            Position bare = Position.of(facing);
            Point.ALL.stream()
                    .filter(point ->
                            Math.abs(point.file() - 5) <= 1 && !bare.pieces().containsKey(point))
                    .forEach(point -> positions.addAll(turned(placed(bare, new Piece('N', 0, 0), point))));
        }
        positions.addAll(SEEDED);
        positions.addAll(INHERITED);
        return positions;
    }

    /** These boards, each as it is and with every kingdom moved one and two seats on. */
    static List<Position> forEachSeat(String... boards) {
        return Stream.of(boards)
                .flatMap(board -> turned(Position.of(board)).stream())
                .toList();
    }

    /** The board with this piece on this point. A twin makes way, so that an army never grows. */
    static Position placed(Position position, Piece piece, Point point) {
        List<Point> twins = position.points(other -> other.kind() == piece.kind() && other.home() == piece.home());
        return position.changed(pieces -> {
            twins.stream().limit(1).forEach(pieces::remove);
            pieces.put(point, piece);
        });
    }

    private static List<Position> turned(Position position) {
        List<Position> all = new ArrayList<>();
        for (int seats : new int[] {0, 1, 2}) {
            Map<Point, Piece> pieces = new HashMap<>();
            position.pieces()
                    .forEach((point, piece) -> pieces.put(
                            new Point((point.kingdom() + seats) % 3, point.file(), point.rank()),
                            new Piece(piece.kind(), (piece.home() + seats) % 3, (piece.commander() + seats) % 3)));
            all.add(new Position(pieces));
        }
        return all;
    }

    private static List<Position> seeded() {
        Random random = new Random(1);
        List<Position> positions = new ArrayList<>();
        while (positions.size() < 24) {
            Map<Point, Piece> pieces = new HashMap<>();
            for (char kind : ("K" + ARMY).toCharArray()) {
                for (int home = 0; home < 3; home++) {
                    Piece piece = new Piece(kind, home, home);
                    if (kind == 'K' || random.nextInt(24) < positions.size()) {
                        pieces.putIfAbsent(anyPoint(piece, random), piece);
                    }
                }
            }
            if (!new Position(pieces).generalsFace()) {
                positions.add(new Position(pieces));
            }
        }
        return positions;
    }

    private static Point anyPoint(Piece piece, Random random) {
        Point point;
        do {
            point = Point.ALL.get(random.nextInt(Point.ALL.size()));
        } while (!piece.canStandOn(point));
        return point;
    }
}
