import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import qilab.grader.feedback.Evidence;
import qilab.grader.feedback.Text;

/** The 32 pieces, by id. */
final class BanqiSet {
    static final String NAMES = "將士士象象車車馬馬包包卒卒卒卒卒帥仕仕相相硨硨傌傌炮炮兵兵兵兵兵";

    /** What students write for a piece besides its name: other forms, and Simplified Chinese. */
    private static final String LOOK_ALIKES = "俥砲将车马帅砗伡㐷";

    private BanqiSet() {}

    static String name(int id) {
        return NAMES.substring(id, id + 1);
    }

    /** The characters of a text that are meant as pieces, in order. */
    static String namesIn(String text) {
        StringBuilder names = new StringBuilder();
        text.chars()
                .filter(c -> NAMES.indexOf(c) >= 0 || LOOK_ALIKES.indexOf(c) >= 0)
                .forEach(names::appendCodePoint);
        return names.toString();
    }

    /** Rows of eight. */
    static Evidence board(Text caption, String names, IntPredicate marked, boolean faceDown) {
        List<List<Evidence.Cell>> rows = new ArrayList<>();
        for (int cell = 0; cell < names.length(); cell++) {
            if (cell % 8 == 0) {
                rows.add(new ArrayList<>());
            }
            int id = NAMES.indexOf(names.charAt(cell));
            Evidence.Ink ink = id < 0 ? Evidence.Ink.PLAIN : id < 16 ? Evidence.Ink.BLACK : Evidence.Ink.RED;
            rows.get(cell / 8).add(new Evidence.Cell(names.substring(cell, cell + 1), ink, marked.test(cell)));
        }
        return new Evidence.Board(caption, rows, faceDown);
    }

    static String names(int[] pieces) {
        return IntStream.of(pieces).mapToObj(BanqiSet::name).collect(Collectors.joining());
    }
}
