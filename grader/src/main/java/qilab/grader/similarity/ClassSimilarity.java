package qilab.grader.similarity;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import qilab.grader.feedback.Text;
import qilab.grader.feedback.Visible;
import qilab.grader.table.Csv;

/** What a search found. It holds no code, and is for staff alone. */
public final class ClassSimilarity {
    public static final int MOST_LISTED = 30;

    private static final int LEAST_LISTED_PERCENT = 10;
    private static final int ENOUGH_LISTINGS = 2;

    private final int students;
    private final int earlierStudents;
    private final List<SimilarPair> pairs;
    private final PieceFilter filter;
    private final boolean ignoresCommon;
    private final int withLittleCode;
    private final List<ComparedWork> cut;
    private final List<ListedPair> listed = new ArrayList<>();

    /**
     * A pair with the amount of code that its figure rests on.
     *
     * @param lines how many have a match, on the side with fewer
     */
    public record ListedPair(SimilarPair pair, int lines, boolean littleCode) {
        public Text evidence() {
            return littleCode
                    ? Text.tr("matching lines: {0}, too few to tell much", lines)
                    : Text.tr("matching lines: {0}", lines);
        }
    }

    ClassSimilarity(
            List<ComparedWork> works,
            List<SimilarPair> pairs,
            PieceFilter filter,
            boolean ignoresCommon,
            int withLittleCode,
            List<ComparedWork> cut) {
        this.earlierStudents =
                (int) works.stream().filter(ComparedWork::earlier).count();
        this.students = works.size() - earlierStudents;
        this.pairs = pairs;
        this.filter = filter;
        this.ignoresCommon = ignoresCommon;
        this.withLittleCode = withLittleCode;
        this.cut = cut;
        Map<ComparedWork, Integer> listings = new HashMap<>();
        for (SimilarPair pair : pairs) {
            // One large group of look-alikes must not push every other pair off the list.
            boolean known = listings.getOrDefault(pair.first(), 0) >= ENOUGH_LISTINGS
                    && listings.getOrDefault(pair.second(), 0) >= ENOUGH_LISTINGS;
            if (listed.size() < MOST_LISTED && pair.percent() >= LEAST_LISTED_PERCENT && !known) {
                listings.merge(pair.first(), 1, Integer::sum);
                listings.merge(pair.second(), 1, Integer::sum);
                listed.add(sideBySide(pair).summary());
            }
        }
    }

    /** To be shown wherever pairs are. */
    public static Text caution() {
        return Text.tr(
                "Similar code is no proof of copying. Honest answers to a short task, such as a ten-line shuffle, look alike. Read both programs, and talk to the students, before you conclude anything.");
    }

    /** Highest first. */
    public List<SimilarPair> pairs() {
        return pairs;
    }

    /** The few that are worth a look. */
    public List<ListedPair> listed() {
        return listed;
    }

    /** Reads the two students' code again. */
    public SideBySide sideBySide(SimilarPair pair) {
        return SideBySide.of(pair, filter);
    }

    /** What was compared, and what was not. */
    public List<Text> notes() {
        List<Text> notes = new ArrayList<>();
        notes.add(
                earlierStudents == 0
                        ? Text.tr("Submissions compared: {0}.", students)
                        : Text.tr("Submissions compared: {0}, and {1} from earlier.", students, earlierStudents));
        notes.add(
                ignoresCommon
                        ? Text.tr(
                                "The skeleton is ignored, and so is code that a quarter of the class, and at least ten students, have in common.")
                        : Text.tr("The skeleton is ignored. Code that much of the class has in common is counted."));
        notes.addAll(blindSpots());
        return notes;
    }

    /** Where a copy may have been missed. */
    public List<Text> blindSpots() {
        List<Text> notes = new ArrayList<>();
        if (withLittleCode > 0) {
            notes.add(Text.tr(
                    "Submissions with so little code of their own that even a copy gets a low figure for similarity: {0}.",
                    withLittleCode));
        }
        if (ignoresCommon && withLittleCode >= PieceIndex.FEWEST_FOR_COMMON) {
            notes.add(
                    Text.tr(
                            "To see whether many have the same answer, count common code too (in batch, with --count-common)."));
        }
        if (!cut.isEmpty()) {
            notes.add(Text.tr(
                    "Only the first {0} tokens were compared of: {1}.",
                    CodePieces.MOST_TOKENS,
                    Visible.shortened(cut.stream().map(ComparedWork::name).collect(Collectors.joining(", ")), 500)));
        }
        if (filter.oneIn() > 1) {
            notes.add(Text.tr("There is so much code that one piece in {0} was compared.", filter.oneIn()));
        }
        return notes;
    }

    /** Its headings are for scripts, and are never translated. */
    public String csv() throws IOException {
        StringBuilder text = new StringBuilder();
        Csv csv = new Csv(text);
        csv.row(List.of("first", "second", "similarity"));
        for (SimilarPair pair : pairs) {
            csv.row(List.of(
                    Csv.text(pair.first().name()),
                    Csv.text(pair.second().name()),
                    BigDecimal.valueOf(pair.permille(), 3).toPlainString()));
        }
        return text.toString();
    }
}
