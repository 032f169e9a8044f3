package qilab.grader.check;

import java.util.List;
import org.jspecify.annotations.Nullable;
import qilab.grader.feedback.Evidence.Place;

/**
 * What the student's code did while it was {@linkplain Structure#watch watched}. Of each round trip, the first 4,096
 * calls and the first 4,096 writes are kept.
 *
 * @param loops those that are not empty and whose body ran, in the order of the source
 * @param recursion the line that called a method which was already running
 */
public record Activity(List<Loop> loops, @Nullable Place recursion, List<Call> calls, List<Write> writes) {
    /** @param id tells loops apart, also on one line */
    public record Loop(int id, Place place) {}

    /**
     * A moment in a loop.
     *
     * @param run differs each time that the loop is started
     * @param round how often its body has started in this run
     */
    public record Round(Loop loop, int run, int round) {}

    /**
     * A call to a watched method.
     *
     * @param arguments null for each that is not a primitive or a short string
     * @param rounds the running loops, outermost first
     */
    public record Call(String method, List<@Nullable Object> arguments, List<Round> rounds) {}

    /**
     * Up to 40 characters that were printed, concatenated, or stored in a builder, a collection or an array.
     *
     * @param rounds the running loops, outermost first
     */
    public record Write(String text, @Nullable Place place, List<Round> rounds) {}
}
