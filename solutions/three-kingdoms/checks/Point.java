import java.util.List;
import java.util.stream.IntStream;

/** A point of the three half-boards, written as the statement writes it. */
record Point(int kingdom, int file, int rank) {
    static final List<Point> ALL = IntStream.range(0, 135)
            .mapToObj(index -> new Point(index / 45, index / 5 % 9 + 1, index % 5))
            .toList();

    /** A point, and the direction in which a line leaves it. */
    record Heading(Point point, int files, int ranks) {
        /** One step on: none at an edge, and two where the centre file branches. */
        List<Heading> next() {
            Point next = point.shifted(files, ranks);
            if (next.exists()) {
                return List.of(new Heading(next, files, ranks));
            }
            return ranks > 0
                    ? point.links().stream()
                            .map(bank -> new Heading(bank, 0, -1))
                            .toList()
                    : List.of();
        }

        List<Heading> turned() {
            return List.of(new Heading(point, ranks, files), new Heading(point, -ranks, -files));
        }
    }

    static Point of(String text) {
        return new Point(text.charAt(0) - '0', text.charAt(1) - '0', text.charAt(2) - '0');
    }

    List<Point> links() {
        return IntStream.of(1, 2)
                .filter(seats -> rank == 4 && (seats == 1 ? file <= 5 : file >= 5))
                .mapToObj(seats -> new Point((kingdom + seats) % 3, 10 - file, 4))
                .toList();
    }

    List<Heading> headings() {
        return List.of(
                new Heading(this, 0, 1), new Heading(this, 0, -1), new Heading(this, 1, 0), new Heading(this, -1, 0));
    }

    Point shifted(int files, int ranks) {
        return new Point(kingdom, file + files, rank + ranks);
    }

    boolean exists() {
        return file >= 1 && file <= 9 && rank >= 0 && rank <= 4;
    }

    boolean isInPalace() {
        return file >= 4 && file <= 6 && rank >= 0 && rank <= 2;
    }

    @Override
    public String toString() {
        return "" + kingdom + file + rank;
    }
}
