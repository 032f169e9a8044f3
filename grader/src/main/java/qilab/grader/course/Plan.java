package qilab.grader.course;

import java.util.List;

/**
 * What a learner wants to know before starting an exercise. It is advice, and locks nothing.
 *
 * @param minutes how long it takes; 0 if the course does not say
 * @param requires the ids of the exercises that it builds on
 */
public record Plan(int minutes, List<String> requires, boolean optional) {
    public static final Plan NONE = new Plan(0, List.of(), false);

    static Plan in(Settings settings) {
        return new Plan(
                settings.number("minutes", 0, 1, 10_000),
                settings.has("requires") ? settings.strings("requires") : List.of(),
                settings.flag("optional"));
    }
}
