import java.util.List;

/**
 * One question for the student's code.
 *
 * @param subject the point or the move that it is about; empty if it is about the whole position
 */
record XiangqiCase(XiangqiPosition position, String subject) {
    static List<XiangqiCase> whole(List<XiangqiPosition> positions) {
        return positions.stream().map(position -> new XiangqiCase(position, "")).toList();
    }

    /** One for each piece of these kinds, of either colour. */
    static List<XiangqiCase> pieces(List<XiangqiPosition> positions, String kinds) {
        return positions.stream()
                .flatMap(position -> position.occupied().stream()
                        .filter(point -> kinds.indexOf(position.kind(point)) >= 0)
                        .map(point -> new XiangqiCase(position, XiangqiPosition.name(point))))
                .toList();
    }

    String fen() {
        return position.fen();
    }

    int from() {
        return XiangqiPosition.point(subject);
    }

    int rank() {
        return from() / 9;
    }

    int file() {
        return from() % 9;
    }

    char kind() {
        return position.kind(from());
    }

    /** The same question with one piece fewer, in every way that keeps its subject. */
    List<XiangqiCase> simpler() {
        return position.occupied().stream()
                .filter(point -> subject.isEmpty() || point != from())
                .map(point -> new XiangqiCase(position.put(point, XiangqiPosition.EMPTY), subject))
                .toList();
    }
}
