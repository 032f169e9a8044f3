package qilab.grader.check;

import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * The exercise's reference solution, running in a worker of its own. A comparison tries generated inputs on it and on
 * the student's code, and fails with the smallest input that it can find on which they differ.
 */
public interface Reference {
    /**
     * Fails unless both give equal results. Arrays and collections are compared by content, and floating-point numbers
     * to nine digits for a double and five for a float. Where the reference throws on purpose, the student's code must
     * throw that exception or a subclass.
     *
     * @param code the proxy that the check was given
     * @param use calls the proxy that it is handed, as often as it likes, and returns plain data
     */
    <P, I> void assertSameResults(P code, Function<Choices, I> inputs, BiFunction<P, I, ?> use);

    /** As {@link #assertSameResults}, for what the calls print. It forgives what {@link Output} forgives. */
    <P, I> void assertSameOutput(P code, Function<Choices, I> inputs, BiConsumer<P, I> use);

    /** Fails unless both programs print the same when {@code main} is given the generated keyboard input. */
    void assertSameRuns(Function<Choices, String> keyboard);

    /** The same reference, with comparisons of this many inputs instead of 100. */
    Reference tries(int inputs);

    /** A proxy that calls the reference, for a comparison of the check's own. */
    <P> P as(Class<P> type);

    /** Runs the reference's {@code main}, as {@link Student#run} runs the student's. */
    Run run(String input, String... arguments);
}
