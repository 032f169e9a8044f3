import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Positions that random ones almost never include. All are sound, and each comes in both colours. */
final class XiangqiRarePositions {
    static final List<XiangqiPosition> ALL = Stream.concat(
                    XiangqiSamples.forBothSides(
                            "Ke0 Ra3 kf9 re5 ce7", // One block answers a double check.
                            "Ke0 Ne5 ke9", // Giving check does not excuse facing.
                            "Kd0 Ad2 kf9 rd5 pe1", // Stalemate, with a pinned piece.
                            "Ke0 Nf1 kd9 ra0 rb1", // Only a horse's move averts mate.
                            "Ke0 Ca5 Pa3 kd9 ra0 rb1", // Only a cannon's capture does.
                            "Ke0 Be2 kd9 ra0 rb1", // Only an elephant's move does.
                            "Ke0 Ca0 kd9 pa4 ra9", // Captures from edge to edge.
                            "Ke0 Ca5 Pc5 kd9 ri5")
                            .stream(),
                    checks().stream().flatMap(position -> Stream.of(position, position.turned())))
            .toList();

    private XiangqiRarePositions() {}

    /** A check by each kind of piece, from every direction and distance. Red's soldier has a move that ignores it. */
    private static List<XiangqiPosition> checks() {
        List<XiangqiPosition> checks = new ArrayList<>();
        for (String generals : List.of("Kd0 kf9", "Kf2 ke9")) {
            XiangqiPosition bare = XiangqiPosition.with(generals + " Pa3");
            int general = bare.find('K');
            for (int point = 0; point < XiangqiPosition.POINTS; point++) {
                int screen = general + Integer.signum(point - general) * (point % 9 == general % 9 ? 9 : 1);
                if (bare.isEmpty(point)) {
                    checks.addAll(List.of(
                            bare.put(point, 'r'),
                            bare.put(point, 'n'),
                            bare.put(point, 'p'),
                            bare.put(screen, 'N').put(point, 'c')));
                }
            }
        }
        return checks.stream()
                .filter(position -> position.isSound() && XiangqiRules.inCheck(position))
                .toList();
    }
}
