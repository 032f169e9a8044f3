package qilab.grader.course;

import java.util.List;
import java.util.Map;
import qilab.grader.feedback.Source;

/**
 * The files of an exercise that no grading reads.
 *
 * @param examples JUnit tests that a student may see, which call the student's class directly
 * @param equivalents by a mutant's name, the author's reason why it is a right answer too
 */
public record Supplement(List<Source> examples, Map<String, String> equivalents) {}
