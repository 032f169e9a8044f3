import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The pieces and the side to move. It never changes. A point is 9 × rank + file, and a piece is its FEN letter. */
final class XiangqiPosition {
    static final int POINTS = 90;
    static final char EMPTY = '.';
    static final XiangqiPosition START = of("rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w");

    private final String cells;
    private final boolean red;
    private volatile int size = -1;
    private volatile Map<String, XiangqiRule> tries;
    private volatile List<String> legalMoves;
    private volatile String fen;
    private volatile Boolean sound;

    private XiangqiPosition(String cells, boolean red) {
        this.cells = cells;
        this.red = red;
    }

    static XiangqiPosition of(String fen) {
        String[] fields = fen.split(" ");
        StringBuilder cells = new StringBuilder();
        for (String rank : fields[0].split("/")) {
            StringBuilder row = new StringBuilder();
            rank.chars().forEach(c -> row.append(c <= '9' ? ".".repeat(c - '0') : Character.toString(c)));
            cells.insert(0, row);
        }
        return new XiangqiPosition(cells.toString(), fields[1].equals("w"));
    }

    /** Red is to move. The pieces read like {@code Ke0 kd9 Rh4}. */
    static XiangqiPosition with(String pieces) {
        XiangqiPosition position = new XiangqiPosition(".".repeat(POINTS), true);
        for (String piece : pieces.split(" ")) {
            position = piece.isEmpty() ? position : position.put(point(piece.substring(1)), piece.charAt(0));
        }
        return position;
    }

    /** The point that a text such as {@code e4} or {@code e4e5} starts with. */
    static int point(String text) {
        return 9 * (text.charAt(1) - '0') + text.charAt(0) - 'a';
    }

    /** The point that a move ends on. */
    static int target(String move) {
        return point(move.substring(move.length() - 2));
    }

    static String name(int point) {
        return new String(new char[] {(char) ('a' + point % 9), (char) ('0' + point / 9)});
    }

    boolean redToMove() {
        return red;
    }

    char at(int point) {
        return cells.charAt(point);
    }

    /** The letter in upper case, whichever side the piece is on. */
    char kind(int point) {
        return Character.toUpperCase(at(point));
    }

    boolean isEmpty(int point) {
        return at(point) == EMPTY;
    }

    boolean holds(int point, boolean redSide) {
        return !isEmpty(point) && (at(point) < 'a') == redSide;
    }

    /** The first point that holds this piece, or -1. */
    int find(char piece) {
        return cells.indexOf(piece);
    }

    List<Integer> findAll(char piece) {
        List<Integer> points = new ArrayList<>();
        for (int point = find(piece); point >= 0; point = cells.indexOf(piece, point + 1)) {
            points.add(point);
        }
        return points;
    }

    List<Integer> occupied() {
        return IntStream.range(0, POINTS)
                .filter(point -> !isEmpty(point))
                .boxed()
                .toList();
    }

    int size() {
        if (size < 0) {
            size = cells.replace(".", "").length();
        }
        return size;
    }

    XiangqiPosition put(int point, char piece) {
        char[] changed = cells.toCharArray();
        changed[point] = piece;
        return new XiangqiPosition(new String(changed), red);
    }

    /** Makes the move, legal or not, and leaves the turn where it is. */
    XiangqiPosition moved(String move) {
        return put(point(move), EMPTY).put(target(move), at(point(move)));
    }

    XiangqiPosition passed() {
        return new XiangqiPosition(cells, !red);
    }

    /** The same game with the colours exchanged: point p becomes point 89 - p. */
    XiangqiPosition turned() {
        StringBuilder turned = new StringBuilder();
        cells.chars()
                .forEach(c -> turned.append((char) (c < 'a' ? Character.toLowerCase(c) : Character.toUpperCase(c))));
        return new XiangqiPosition(turned.reverse().toString(), !red);
    }

    /** Each move that a piece of the side to move can make by its own rules, and whether the general allows it. */
    Map<String, XiangqiRule> tries() {
        if (tries == null) {
            tries = XiangqiRules.tries(this);
        }
        return tries;
    }

    /** Whether the other side's last move could have been legal. */
    boolean isSound() {
        if (sound == null) {
            sound = XiangqiRules.hasGenerals(this)
                    && !XiangqiRules.generalsFace(this)
                    && !XiangqiRules.inCheck(passed());
        }
        return sound;
    }

    List<String> legalMoves() {
        if (legalMoves == null) {
            legalMoves = tries().keySet().stream()
                    .filter(move -> tries().get(move) == XiangqiRule.ALLOWED)
                    .toList();
        }
        return legalMoves;
    }

    /** A new array, indexed by rank and then by file. */
    char[][] board() {
        return IntStream.range(0, 10)
                .mapToObj(rank -> cells.substring(9 * rank, 9 * rank + 9).toCharArray())
                .toArray(char[][]::new);
    }

    /** As {@link #with} reads them. */
    String pieces() {
        return occupied().stream().map(point -> at(point) + name(point)).collect(Collectors.joining(" "));
    }

    String fen() {
        if (fen == null) {
            fen = written();
        }
        return fen;
    }

    private String written() {
        StringJoiner ranks = new StringJoiner("/");
        for (int rank = 9; rank >= 0; rank--) {
            ranks.add(cells.substring(9 * rank, 9 * rank + 9));
        }
        String text = ranks.toString();
        for (int run = 9; run > 0; run--) {
            text = text.replace(".".repeat(run), String.valueOf(run));
        }
        return text + (red ? " w" : " b") + " - - 0 1";
    }
}
