import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import qilab.grader.check.Failure;
import qilab.grader.feedback.Text;
import qilab.grader.feedback.Visible;

/** How a list of moves or places differs from the right one. Order and repetition do not count. */
record ListDifference(List<String> missing, List<String> extra) {
    static final ListDifference NONE = new ListDifference(List.of(), List.of());

    private static final int MOST_NAMED = 8;

    /** @param judged which differences count, so that a check can keep to its own rule */
    static ListDifference of(String call, Collection<?> right, Collection<?> given, Predicate<String> judged) {
        if (given == null) {
            throw new Failure("{0} returned null.", "{0} 回傳了 null。", call)
                    .hint("When there is nothing to list, return an empty list.", "沒有東西可以列出時，請回傳空的 List。");
        }
        Set<String> rightTexts = texts(right);
        Set<String> givenTexts = texts(given);
        return rightTexts.equals(givenTexts)
                ? NONE
                : new ListDifference(without(rightTexts, givenTexts, judged), without(givenTexts, rightTexts, judged));
    }

    boolean exists() {
        return !missing.isEmpty() || !extra.isEmpty();
    }

    /** The difference that a hint should explain. */
    String first() {
        return missing.isEmpty() ? extra.get(0) : missing.get(0);
    }

    /** What a board shows at a place. */
    String sign(String place) {
        return missing.contains(place) ? "?" : extra.contains(place) ? "X" : "";
    }

    /** Explains the signs, for a caption. */
    Text key() {
        return exists() ? Text.of("? is missing, X is extra.", "? 是漏掉的，X 是多出來的。") : Text.EMPTY;
    }

    /** @param subject the call whose result this is, as a string, or a {@link Text} */
    Failure failure(Object subject) {
        Text lacks = Text.of("{0} lacks {1}.", "{0} 少了 {1}。", subject, named(missing));
        Text adds = Text.of("{0} should not contain {1}.", "{0} 不應該有 {1}。", subject, named(extra));
        Text both = Text.of(
                "{0} lacks {1}, and should not contain {2}.",
                "{0} 少了 {1}，而且不應該有 {2}。", subject, named(missing), named(extra));
        return new Failure(extra.isEmpty() ? lacks : missing.isEmpty() ? adds : both);
    }

    private static Text named(List<String> items) {
        Text first = Text.list(items.stream()
                .limit(MOST_NAMED)
                .map(item -> Text.plain(Visible.shortened(item, 20)))
                .toList());
        return items.size() > MOST_NAMED ? Text.of("{0} and more", "{0} 等", first) : first;
    }

    private static Set<String> texts(Collection<?> items) {
        Set<String> texts = new HashSet<>();
        items.forEach(item -> texts.add(String.valueOf(item)));
        return texts;
    }

    private static List<String> without(Set<String> all, Set<String> others, Predicate<String> judged) {
        return all.stream()
                .filter(item -> !others.contains(item) && judged.test(item))
                .sorted(Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder()))
                .toList();
    }
}
