import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The checks' own ways to write one move. */
final class WrittenMove {
    static final String NUMERALS = "一二三四五六七八九";

    private static final String KINDS = "KABNRCP";

    private final XiangqiCase move;
    private final boolean red;

    /** All pieces of this kind and colour that share a file with another, by file number and then from the front. */
    private final List<Integer> tandem;

    WrittenMove(XiangqiCase move) {
        this.move = move;
        XiangqiPosition position = move.position();
        red = position.redToMove();
        List<Integer> twins = "AB".indexOf(move.kind()) < 0 ? position.findAll(position.at(move.from())) : List.of();
        int[] onFile = new int[9];
        twins.forEach(point -> onFile[point % 9]++);
        tandem = new ArrayList<>(twins);
        tandem.removeIf(point -> onFile[point % 9] == 1);
        tandem.sort(Comparator.comparing(this::file).thenComparing(point -> -advance(point)));
    }

    /** How many pieces the moving one has to be told from, with itself: 1 if it is written with its file. */
    int group() {
        return tandem.contains(move.from()) ? tandem.size() : 1;
    }

    /** Whether the last symbol counts steps. */
    boolean countsSteps() {
        return move.subject().charAt(0) == move.subject().charAt(2);
    }

    String chinese() {
        if (group() == 1) {
            return byFile();
        }
        String places = group() == 2 ? "前後" : group() == 3 ? "前中後" : NUMERALS;
        return "" + places.charAt(tandem.indexOf(move.from())) + byFile().charAt(0) + byFile().substring(2);
    }

    /** In Chinese, as if no other piece shared the file. */
    String byFile() {
        String names = red ? "帥仕相馬車炮兵" : "將士象馬車炮卒";
        String numerals = red ? NUMERALS : "123456789";
        return "" + names.charAt(KINDS.indexOf(move.kind())) + numerals.charAt(file(move.from()) - 1)
                + "退平進".charAt(direction()) + numerals.charAt(number() - 1);
    }

    String wxf() {
        String letter = "" + "KAEHRCP".charAt(KINDS.indexOf(move.kind()));
        long place = 1
                + tandem.stream()
                        .filter(point -> point % 9 == move.file() && advance(point) > advance(move.from()))
                        .count();
        String who = group() == 1
                ? letter + file(move.from())
                : group() == 2 ? letter + (place == 1 ? "+" : "-") : "" + place + file(move.from());
        return who + "-=+".charAt(direction()) + number();
    }

    /** Replaces each character of {@code from} by the one at the same index of {@code to}. */
    static String replaced(String text, String from, String to) {
        StringBuilder changed = new StringBuilder();
        text.chars().forEach(c -> changed.append(from.indexOf(c) < 0 ? (char) c : to.charAt(from.indexOf(c))));
        return changed.toString();
    }

    private int direction() {
        return 1 + Integer.signum(advance(target()) - advance(move.from()));
    }

    private int number() {
        return countsSteps() ? Math.abs(target() - move.from()) / 9 : file(target());
    }

    private int target() {
        return XiangqiPosition.target(move.subject());
    }

    private int file(int point) {
        return red ? 9 - point % 9 : 1 + point % 9;
    }

    private int advance(int point) {
        return red ? point / 9 : -(point / 9);
    }
}
