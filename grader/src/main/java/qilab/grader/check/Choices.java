package qilab.grader.check;

import java.util.List;
import java.util.function.Supplier;

/**
 * The random choices from which a check builds one input. They are the same for every submission, start small, and
 * favour bounds and repeats. An input that depends on nothing else can be shrunk, whatever its type.
 *
 * <p>All bounds are inclusive.
 */
public interface Choices {
    /** Shrinks towards 0. */
    long longInteger(long least, long most);

    /** Shrinks by losing elements, and by shrinking those that remain. The list can be changed. */
    <T> List<T> list(int shortest, int longest, Supplier<T> element);

    default int integer(int least, int most) {
        return (int) longInteger(least, most);
    }

    default boolean flag() {
        return integer(0, 1) == 1;
    }

    /** Shrinks towards the first. */
    default <T> T oneOf(List<T> options) {
        return options.get(integer(0, options.size() - 1));
    }

    default int[] ints(int shortest, int longest, int least, int most) {
        return list(shortest, longest, () -> integer(least, most)).stream()
                .mapToInt(Integer::intValue)
                .toArray();
    }

    /** @param alphabet the characters to choose from, the simplest first */
    default String text(int shortest, int longest, String alphabet) {
        List<String> letters =
                alphabet.codePoints().mapToObj(Character::toString).toList();
        return String.join("", list(shortest, longest, () -> oneOf(letters)));
    }
}
