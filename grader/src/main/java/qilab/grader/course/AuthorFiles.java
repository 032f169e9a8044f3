package qilab.grader.course;

import java.util.List;
import java.util.Map;
import qilab.grader.feedback.Source;
import qilab.grader.feedback.Text;

/**
 * What an exercise's files say that no grading needs.
 *
 * @param examples JUnit tests that a student may see, which call the student's class directly
 * @param modelTests what a student could hand in for all the points of {@code student-tests}
 * @param staleEdits why some of the answers in wrong.yaml cannot be made
 * @param equivalents by a mutant's name, the author's reason why it is a right answer too
 * @param reveals by an exercise's id, the author's reason why this one has to show a part of its answer
 * @param translated for each text that exercise.yaml sets, whether it is there in both languages
 */
public record AuthorFiles(
        List<Source> examples,
        List<Source> modelTests,
        List<Variant> right,
        List<Variant> wrong,
        List<Text> staleEdits,
        Map<String, String> equivalents,
        Map<String, String> reveals,
        Map<String, Boolean> translated) {}
