package qilab.grader.course;

import java.util.List;
import java.util.Optional;
import qilab.grader.feedback.Source;

/**
 * The hidden half of an exercise.
 *
 * @param checks the sources of the {@code @Check} methods, each by its path in the course
 * @param shared likewise, the code that any of the course's checks may use
 */
public record Solution(
        List<Source> reference,
        List<Source> checks,
        List<Source> shared,
        TestSuite tests,
        Helpers helpers,
        StudentTestRules studentTests,
        Optional<StyleSettings> style,
        GameSources game) {
    public Solution(List<Source> reference, List<Source> checks, List<Source> shared, TestSuite tests) {
        this(reference, checks, shared, tests, Helpers.NONE, StudentTestRules.NONE, Optional.empty(), GameSources.NONE);
    }
}
