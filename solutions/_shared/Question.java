import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import qilab.grader.check.Failure;
import qilab.grader.feedback.Evidence;
import qilab.grader.feedback.Text;
import qilab.grader.feedback.Visible;

/** One call of a student's method, and what is asked of its result. A {@link Quiz} puts many in one round trip. */
final class Question<R> {
    private static final int LONGEST = 160;

    private final String call;
    private final Supplier<R> ask;
    private final List<Consumer<R>> rules = new ArrayList<>();
    private Supplier<List<Evidence>> picture = List::of;

    /**
     * @param call as a student would write it
     * @param ask makes exactly one call on a proxy
     */
    Question(String call, Supplier<R> ask) {
        this.call = call;
        this.ask = ask;
    }

    /** The result must equal this one; arrays are compared by their contents. */
    Question<R> expecting(R right, Text hint) {
        return requiring(result -> {
            if (!Objects.deepEquals(right, result)) {
                throw new Failure(
                                "{0} should return {1}, but returned {2}.",
                                "{0} 應該回傳 {1}，結果卻是 {2}。", call, literal(right), literal(result))
                        .hint(hint);
            }
        });
    }

    /** @param rule throws a {@link Failure} if it is broken */
    Question<R> requiring(Consumer<R> rule) {
        rules.add(rule);
        return this;
    }

    /** The call must leave this argument, an array or a map, as it is now. */
    Question<R> keeping(Object argument) {
        Object before = copy(argument);
        return requiring(result -> {
            if (!Objects.deepEquals(before, argument)) {
                throw new Failure("{0} changed what it was given.", "{0} 改動了傳進來的資料。", call)
                        .hint(
                                "This method only needs to read its arguments. Which line writes into one of them?",
                                "這個方法只需要讀取參數。哪一行寫進了參數的內容？");
            }
        });
    }

    /** What to draw beside an exception, or a failure that has no picture of its own. */
    Question<R> showing(Supplier<List<Evidence>> evidence) {
        picture = evidence;
        return this;
    }

    R ask() {
        return ask.get();
    }

    Optional<Failure> judge(R result) {
        try {
            rules.forEach(rule -> rule.accept(result));
            return Optional.empty();
        } catch (Failure failure) {
            return Optional.of(failure.evidence().isEmpty() ? illustrated(failure) : failure);
        }
    }

    Failure illustrated(Failure failure) {
        picture.get().forEach(failure::showing);
        return failure;
    }

    /** A value as Java source writes it, cut to fit a sentence. */
    static String literal(Object value) {
        String text = String.valueOf(value);
        if (value instanceof String) {
            text = '"' + text + '"';
        } else if (value instanceof int[] numbers) {
            text = literal(IntStream.of(numbers).boxed().toArray());
        } else if (value instanceof Object[] array) {
            text = Stream.of(array).limit(LONGEST).map(Question::literal).collect(Collectors.joining(", ", "{", "}"));
        }
        return Visible.shortened(text, LONGEST);
    }

    private static Object copy(Object argument) {
        if (argument instanceof int[] numbers) {
            return numbers.clone();
        } else if (argument instanceof char[] letters) {
            return letters.clone();
        } else if (argument instanceof Object[] array) {
            return Stream.of(array).map(Question::copy).toArray();
        }
        return argument instanceof Map<?, ?> map ? new HashMap<>(map) : argument;
    }
}
