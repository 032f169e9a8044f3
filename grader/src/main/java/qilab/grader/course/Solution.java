package qilab.grader.course;

import java.util.List;
import java.util.Set;
import qilab.grader.feedback.Source;

/**
 * The hidden half of an exercise.
 *
 * @param checks the JUnit tests, followed by the code that all of the course's checks share, each by its path in the course
 */
public record Solution(List<Source> reference, List<Source> checks, List<Variant> right, List<Variant> wrong) {

    /**
     * Another answer, right or wrong.
     *
     * @param folder its path in the course
     * @param fails the ids of the checks that it must not pass
     */
    public record Variant(String folder, List<Source> sources, Set<String> fails) {}
}
