import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import qilab.grader.feedback.Evidence;
import qilab.grader.feedback.Text;
import qilab.grader.feedback.Visible;

/** @param pieces the 22 loose pieces, in the order of their points */
record SetUp(String pieces) {
    static final String LOOSE = "rrnnccpppppRRNNCCPPPPP";
    static final SetUp USUAL = new SetUp("rnnrccpppppPPPPPCCRNNR");
    static final SetUp SAMPLE = new SetUp("PnrCpNcPRpnPpNrPpcpRPC");

    private static final String LAYOUT = "??bakab??" + "........." + ".?.....?." + "?.?.?.?.?" + "........."
            + "........." + "?.?.?.?.?" + ".?.....?." + "........." + "??BAKAB??";
    private static final int E6 = 8;
    private static final int E3 = 13;

    /** A set-up with these two pieces on file e. Each arrangement of the rest is equally likely. */
    static SetUp with(char e6, char e3, Random random) {
        StringBuilder bag = new StringBuilder(LOOSE);
        bag.deleteCharAt(bag.indexOf(String.valueOf(e6))).deleteCharAt(bag.indexOf(String.valueOf(e3)));
        StringBuilder drawn = new StringBuilder();
        while (!bag.isEmpty()) {
            int pick = random.nextInt(bag.length());
            drawn.append(bag.charAt(pick));
            bag.deleteCharAt(pick);
        }
        return new SetUp(drawn.insert(E6, e6).insert(E3, e3).toString());
    }

    /** The statement's two, then every pair of pieces on file e a few times over. */
    static List<SetUp> samples() {
        Random random = new Random(1);
        List<SetUp> samples = new ArrayList<>(List.of(USUAL, SAMPLE));
        for (int pair = 0; pair < 3 * 64; pair++) {
            samples.add(with("pPnNrRcC".charAt(pair / 8 % 8), "PpNnRrCc".charAt(pair % 8), random));
        }
        return samples;
    }

    char e6() {
        return pieces.charAt(E6);
    }

    char e3() {
        return pieces.charAt(E3);
    }

    boolean attacks(boolean red) {
        return red ? e3() == 'r' || e6() == 'c' : e6() == 'R' || e3() == 'C';
    }

    int generalsAttacked() {
        return (attacks(true) ? 1 : 0) + (attacks(false) ? 1 : 0);
    }

    boolean hasCentralCannon() {
        return Character.toUpperCase(e6()) == 'C' || Character.toUpperCase(e3()) == 'C';
    }

    /** The 90 points, from a9 to i0. */
    String points() {
        StringBuilder points = new StringBuilder(LAYOUT);
        pieces.chars().forEach(piece -> points.setCharAt(points.indexOf("?"), (char) piece));
        return points.toString();
    }

    char[][] board() {
        String points = points();
        return IntStream.range(0, 10)
                .mapToObj(row -> points.substring(9 * row, 9 * row + 9).toCharArray())
                .toArray(char[][]::new);
    }

    /** With the loose pieces of file e marked. */
    Evidence draw() {
        return draw(Text.plain("place(\"" + pieces + "\")"), points(), point -> point == 31 || point == 58);
    }

    /** In letters, as the statement draws a set-up. */
    static Evidence draw(Text caption, String points, IntPredicate marked) {
        List<List<Evidence.Cell>> rows = IntStream.range(0, 10)
                .mapToObj(row -> IntStream.range(9 * row, 9 * row + 9)
                        .mapToObj(point -> cell(points.charAt(point), marked.test(point)))
                        .toList())
                .toList();
        return XiangqiDiagram.board(caption, rows);
    }

    private static Evidence.Cell cell(char piece, boolean marked) {
        Evidence.Ink ink = Character.isUpperCase(piece)
                ? Evidence.Ink.RED
                : Character.isLowerCase(piece) ? Evidence.Ink.BLACK : Evidence.Ink.PLAIN;
        return new Evidence.Cell(piece == '.' ? "" : Visible.line(String.valueOf(piece)), ink, marked);
    }
}
