import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes positions from fixed seeds, so that every grading sees the same ones. All of them are sound. */
final class XiangqiSamples {
    /** One side's pieces besides its general. */
    static final String ARMY = "AABBNNRRCCPPPPP";

    private XiangqiSamples() {}

    /** Every position of some random games. They are crowded, and seldom dangerous. */
    static List<XiangqiPosition> played(XiangqiPosition start, int games) {
        Random random = new Random(1);
        List<XiangqiPosition> positions = new ArrayList<>();
        for (int game = 0; game < games; game++) {
            XiangqiPosition position = start;
            for (int ply = 0; ply < 100 && !position.legalMoves().isEmpty(); ply++) {
                positions.add(position);
                List<String> moves = position.legalMoves();
                position =
                        position.moved(moves.get(random.nextInt(moves.size()))).passed();
            }
        }
        return positions;
    }

    /** Endgames, with the attackers near the palaces: full of checks, pins and mates. */
    static List<XiangqiPosition> scattered(String redArmy, int count) {
        Random random = new Random(2);
        return Stream.generate(() ->
                        scatter(some(redArmy, random) + some(ARMY.toLowerCase(Locale.ROOT), random), random))
                .filter(XiangqiPosition::isSound)
                .limit(count)
                .toList();
    }

    /** Both generals and these pieces, each on a point that its kind can reach. It may not be sound. */
    private static XiangqiPosition scatter(String pieces, Random random) {
        XiangqiPosition position = XiangqiPosition.with("");
        for (char piece : ("Kk" + pieces).toCharArray()) {
            boolean near = "RNCPM".indexOf(Character.toUpperCase(piece)) >= 0 && random.nextBoolean();
            // A piece whose points are all taken is left out.
            for (int attempt = 0; attempt < 200; attempt++) {
                int seen = near
                        ? 9 * (6 + random.nextInt(4)) + 2 + random.nextInt(5)
                        : random.nextInt(XiangqiPosition.POINTS);
                int point = piece < 'a' ? seen : 89 - seen;
                if (position.isEmpty(point) && canStand(piece, point)) {
                    position = position.put(point, piece);
                    break;
                }
            }
        }
        return random.nextBoolean() ? position : position.passed();
    }

    /** Each position, as {@link XiangqiPosition#with} reads it, and the same with the colours exchanged. */
    static List<XiangqiPosition> forBothSides(String... positions) {
        return Stream.of(positions)
                .map(XiangqiPosition::with)
                .flatMap(position -> Stream.of(position, position.turned()))
                .toList();
    }

    /** The piece alone on the board, on every point that it can reach, in both colours. */
    static List<XiangqiCase> alone(char kind) {
        return IntStream.range(0, XiangqiPosition.POINTS)
                .filter(point -> canStand(kind, point))
                .mapToObj(point -> kind + XiangqiPosition.name(point))
                .flatMap(piece -> forBothSides(piece).stream())
                .flatMap(position -> XiangqiCase.pieces(List.of(position), String.valueOf(kind)).stream())
                .toList();
    }

    /** Each case once for every chosen point, with a chariot of either colour added there. */
    static List<XiangqiCase> crowded(List<XiangqiCase> cases, Predicate<String> fromAndTo) {
        List<XiangqiCase> crowded = new ArrayList<>();
        for (XiangqiCase simple : cases) {
            for (int point = 0; point < XiangqiPosition.POINTS; point++) {
                if (simple.position().isEmpty(point)
                        && fromAndTo.test(simple.subject().concat(XiangqiPosition.name(point)))) {
                    crowded.add(new XiangqiCase(simple.position().put(point, 'r'), simple.subject()));
                    crowded.add(new XiangqiCase(simple.position().put(point, 'R'), simple.subject()));
                }
            }
        }
        return crowded;
    }

    /** Joins lists. The first stays in front, and the others are mixed, so that any start of the result is varied. */
    @SafeVarargs
    static <T> List<T> mixed(List<T> first, List<T>... others) {
        List<T> all = new ArrayList<>();
        for (List<T> other : others) {
            all.addAll(other);
        }
        Collections.shuffle(all, new Random(3));
        all.addAll(0, first);
        return List.copyOf(all);
    }

    private static String some(String army, Random random) {
        int share = 1 + random.nextInt(5);
        StringBuilder some = new StringBuilder();
        army.chars().filter(piece -> piece == 'M' || random.nextInt(9) < share).forEach(some::appendCodePoint);
        return some.toString();
    }

    private static boolean canStand(char piece, int point) {
        int own = piece < 'a' ? point : 89 - point;
        return switch (Character.toUpperCase(piece)) {
            case 'K' -> XiangqiRules.inPalace(own, true);
            case 'A' -> "d0 f0 e1 d2 f2".contains(XiangqiPosition.name(own));
            case 'B' -> "c0 g0 a2 e2 i2 c4 g4".contains(XiangqiPosition.name(own));
            case 'P' -> own >= 45 || (own >= 27 && own % 9 % 2 == 0);
            default -> true;
        };
    }
}
