import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** The moves that the checks ask about. Each is legal in a sound position. */
final class SampleMoves {
    static final List<XiangqiCase> ALL = XiangqiSamples.mixed(
            moves(XiangqiSamples.forBothSides(
                    "Ke0 kd9 Ra0 Ci1",
                    "Ke1 kd9 Nc4 Pg6",
                    "Ke0 kd9 Af0 Af2 Bc0 Bc4", // These keep their files.
                    "Ke0 kd9 Ch2 Ch5",
                    "Ke0 kd9 Nb0 Nb1", // Only one of a pair can go back.
                    "Ke0 kd9 Rb2 rb7 Cb4", // Neither the same colour nor the same kind.
                    "Ke0 kd9 Pg5 Pg7 Pa3",
                    "Ke0 kd9 Pg3 Pg5 Pg7 Pb6",
                    "Ke0 kd9 Pg5 Pg7 Pb6 Pb8 Pi3",
                    "Ke0 kd9 Pg5 Pg7 Pb5 Pb6 Pb8")),
            some(moves(XiangqiSamples.played(XiangqiPosition.START, 1)), 500),
            some(moves(XiangqiSamples.scattered(XiangqiSamples.ARMY, 100)), 500),
            some(moves(soldiers()), 500));

    /** The book's examples, all of them played by Black. */
    static final List<XiangqiCase> BOOK = List.of(
            book("bg9", "g9i7"),
            book("nc7", "c7b9"),
            book("rh5", "h5f5"),
            book("ad7", "d7e8"),
            book("ri9", "i9i2"),
            book("cd7", "d7d1"));

    private SampleMoves() {}

    static boolean isLegal(XiangqiCase move) {
        return move.position().isSound() && move.position().legalMoves().contains(move.subject());
    }

    private static XiangqiCase book(String piece, String move) {
        return new XiangqiCase(XiangqiPosition.with("Kf0 ke9 " + piece).passed(), move);
    }

    private static List<XiangqiCase> moves(List<XiangqiPosition> positions) {
        List<XiangqiCase> moves = new ArrayList<>();
        positions.forEach(
                position -> position.legalMoves().forEach(move -> moves.add(new XiangqiCase(position, move))));
        return moves;
    }

    private static List<XiangqiCase> some(List<XiangqiCase> cases, int count) {
        return XiangqiSamples.mixed(List.of(), cases).stream().limit(count).toList();
    }

    /** Up to five soldiers on two files, in both colours. */
    private static List<XiangqiPosition> soldiers() {
        Random random = new Random(4);
        return Stream.generate(() -> {
                    XiangqiPosition position = XiangqiPosition.with("Kd0 kf9");
                    int[] files = {random.nextInt(9), random.nextInt(9)};
                    for (int i = 0; i < 5; i++) {
                        position = position.put(9 * (5 + random.nextInt(5)) + files[random.nextInt(2)], 'P');
                    }
                    return random.nextBoolean() ? position : position.turned();
                })
                .filter(XiangqiPosition::isSound)
                .limit(60)
                .toList();
    }
}
