package qilab.web.mark;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import qilab.grader.feedback.Text;

/**
 * How a student's attempts stood when a marker looked. Any later difference is flagged.
 *
 * @param newest an attempt's number, or 0, as is {@code counted}
 * @param result of the attempt that was marked, such as "85/100"; a dash if it had none
 */
public record MarkingBasis(int newest, int counted, String result) {
    private static final Pattern WRITTEN = Pattern.compile("(\\d{1,9}) (\\d{1,9}) (-|\\d{1,9}/\\d{1,9})");

    public static MarkingBasis of(Mark mark, int attempt) {
        MarkedAttempt counted = mark.counted();
        return new MarkingBasis(
                mark.work().stream().mapToInt(MarkedAttempt::number).max().orElse(0),
                counted == null ? 0 : counted.number(),
                mark.attempt(attempt)
                        .filter(marked -> marked.score() != null)
                        .map(marked -> marked.score() + "/" + marked.maxScore())
                        .orElse("-"));
    }

    /** Reads what {@link #toString} wrote. */
    public static Optional<MarkingBasis> parse(String written) {
        return Optional.of(WRITTEN.matcher(written))
                .filter(Matcher::matches)
                .map(parts -> new MarkingBasis(
                        Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)), parts.group(3)));
    }

    /** One sentence for each difference. */
    List<Text> changesIn(MarkingBasis now) {
        List<Text> changes = new ArrayList<>();
        if (now.newest != newest) {
            changes.add(Text.tr("Attempt {0} was handed in after the marking began.", now.newest));
        }
        if (now.counted != counted && now.counted > 0) {
            changes.add(Text.tr("The automatic part now comes from attempt {0}.", now.counted));
        }
        if (!now.result.equals(result)) {
            changes.add(Text.tr("The marked attempt has a new automatic result: {0} → {1}.", result, now.result));
        }
        return changes;
    }

    @Override
    public String toString() {
        return newest + " " + counted + " " + result;
    }
}
