package qilab.grader.batch.summary;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import qilab.grader.report.CheckResult;
import qilab.grader.report.Report;
import qilab.grader.style.StyleCheck;

/**
 * Spares a {@link ClassTally} the reading of most reports. A report's outline is a short line that has a word for each
 * of its checks, made from all that the tally tells students apart by. A class has few different words, so a report
 * can soon be put together from the checks of earlier ones, which differ from its own only in their messages.
 */
public final class ReportOutlines {
    /** Raise it when the tally reads more of a check. Stored outlines are then made again. */
    private static final String VERSION = "1";

    private final Map<String, Report> byStatus = new HashMap<>();
    private final Map<String, CheckResult> byWord = new HashMap<>();

    public static String of(Report report) {
        return Stream.concat(
                        Stream.of(VERSION, report.status().id()),
                        report.checks().stream().map(ReportOutlines::word))
                .collect(Collectors.joining(" "));
    }

    public static boolean isCurrent(String outline) {
        return outline.startsWith(VERSION + " ");
    }

    /** Returns the report. Of several checks with one word, the first is kept. */
    public Report learn(Report report) {
        byStatus.putIfAbsent(report.status().id(), report);
        report.checks().forEach(check -> byWord.putIfAbsent(word(check), check));
        return report;
    }

    /** A report that counts in a tally as the outlined one does. Empty if that has something new. */
    public Optional<Report> recall(String outline) {
        List<String> words = List.of(outline.split(" "));
        List<String> checks = words.subList(2, words.size());
        return Optional.ofNullable(byStatus.get(words.get(1)))
                .filter(any -> checks.stream().allMatch(byWord::containsKey))
                .map(like -> new Report(
                        like.exercise(),
                        like.status(),
                        like.isolation(),
                        like.problems(),
                        List.of(),
                        checks.stream().map(byWord::get).toList()));
    }

    private static String word(CheckResult check) {
        String all = Arrays.asList(
                        check.id(),
                        check.title().en(),
                        check.status().id(),
                        check.score(),
                        check.maxScore(),
                        check.hint() == null ? null : check.hint().en(),
                        StyleCheck.leftUnread(check))
                .toString();
        return Long.toUnsignedString(UUID.nameUUIDFromBytes(all.getBytes(UTF_8)).getLeastSignificantBits(), 36);
    }
}
