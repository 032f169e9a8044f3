package qilab.web.assignment;

import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import qilab.grader.feedback.Text;

/** Rules in words, for the audit log. */
record Wording(Times times) {
    static final Text RELEASE = Text.of("Release", "開放時間");
    static final Text DUE = Text.of("Due", "截止時間");
    static final Text CLOSE = Text.of("Closes", "關閉時間");
    static final Text REVEAL = Text.of("Hidden results show", "公布隱藏結果");
    private static final Text NONE = Text.of("none", "無");

    /** Each rule that differs, with its old and its new value. */
    Text change(Assignment old, Assignment next) {
        return differences(values(old), values(next));
    }

    Text change(Extension old, Extension next) {
        return differences(values(old), values(next));
    }

    private List<Value> values(Assignment rules) {
        Penalty penalty = rules.penalty();
        Integer limit = rules.attemptLimit();
        return List.of(
                new Value(RELEASE, time(rules.release())),
                new Value(DUE, time(rules.due())),
                new Value(CLOSE, time(rules.close())),
                new Value(
                        Text.of("Late penalty", "遲交扣分"),
                        penalty.daily()
                                ? Text.of("{0}% a day", "每天 {0}%", penalty.percent())
                                : Text.plain(penalty.percent() + "%")),
                new Value(Text.of("Attempt limit", "繳交次數上限"), limit == null ? NONE : Text.plain(limit.toString())),
                new Value(
                        Text.of("Score that counts", "採計方式"),
                        rules.counted() == Assignment.Counted.BEST ? Text.of("best", "最高分") : Text.of("last", "最後一次")),
                new Value(REVEAL, reveal(rules)));
    }

    private List<Value> values(Extension extension) {
        return List.of(
                new Value(DUE, time(extension.due())),
                new Value(CLOSE, time(extension.close())),
                new Value(Text.of("Extra attempts", "額外次數"), Text.plain(String.valueOf(extension.extraAttempts()))));
    }

    private Text reveal(Assignment rules) {
        return switch (rules.reveal()) {
            case AFTER_CLOSE -> Text.of("after closing", "關閉之後");
            case AT_TIME -> time(rules.revealAt());
            case AT_ONCE -> Text.of("at once", "立即");
            case NEVER -> Text.of("never", "不公布");
        };
    }

    private Text time(@Nullable Instant instant) {
        return instant == null ? NONE : Text.plain(times.show(instant));
    }

    private static Text differences(List<Value> old, List<Value> next) {
        return Text.list(IntStream.range(0, old.size())
                .filter(i -> !old.get(i).equals(next.get(i)))
                .mapToObj(i -> Text.of(
                        "{0} {1} → {2}",
                        "{0} {1} → {2}",
                        old.get(i).name(),
                        old.get(i).value(),
                        next.get(i).value()))
                .toList());
    }

    private record Value(Text name, Text value) {}
}
