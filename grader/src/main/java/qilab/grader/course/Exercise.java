package qilab.grader.course;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import qilab.grader.feedback.Source;
import qilab.grader.feedback.Text;

/**
 * One exercise. Everything but {@link #solution()} may be shown to a student.
 *
 * @param unit the heading under which the course page lists it
 * @param teaches one sentence on what it teaches
 * @param className the simple name of the class that the student writes; of several, the one that Run starts
 * @param showReference whether a learner in self-study may see the reference after earning full marks
 * @param similarity whether staff are shown the pairs of students with similar code
 * @param statement the instructions, in Markdown
 * @param given helper code that is compiled with every submission
 */
public record Exercise(
        String id,
        int order,
        Text title,
        Text unit,
        Text teaches,
        StudyPlan plan,
        String className,
        boolean showReference,
        boolean similarity,
        Limits limits,
        JavaLevel java,
        Text statement,
        List<Source> skeleton,
        List<Source> given,
        Environment environment,
        Rubric rubric,
        Solution solution) {

    private static final String LEVEL_MARK = "-java";
    private static final Pattern PACKAGE_LINE =
            Pattern.compile("(?m)^\\s*package\\s+[\\p{javaJavaIdentifierPart}.]+\\s*;");

    public boolean hasGame() {
        return solution.game().exists();
    }

    /** Whether a submission's classes stay in their packages. Otherwise its package lines are removed. */
    public boolean keepsPackages() {
        // The skeleton of an exercise with ordinary tests may be no more than a comment.
        return Stream.of(skeleton, given, solution.tests().isEmpty() ? List.<Source>of() : solution.reference())
                .flatMap(List::stream)
                .anyMatch(source -> PACKAGE_LINE.matcher(source.text()).find());
    }

    /** Covers all in the course that can change a score, and is the same on every machine. */
    public String fingerprint() {
        String graded = List.of(
                        className, limits, skeleton, given, solution.reference(), solution.checks(), solution.shared())
                .toString();
        // A release stored fingerprints, so what it did not know is added only where an exercise has it.
        if (!environment.equals(Environment.PLAIN) || !solution.tests().isEmpty()) {
            graded += List.of(environment, solution.tests());
        }
        if (java.pinned()) {
            graded += "java " + java.number();
        }
        if (solution.helpers().followThrough()) {
            graded += "follow-through " + solution.helpers().names();
        }
        if (solution.studentTests().asked()) {
            graded += solution.studentTests().graded();
        }
        graded += solution.style()
                .filter(StyleSettings::givesPoints)
                .map(StyleSettings::toString)
                .orElse("");
        return UUID.nameUUIDFromBytes(graded.getBytes(UTF_8)).toString();
    }

    /** The fingerprint and the level of Java: equal wherever a submission gets the same score. */
    public String gradingKey() {
        return java.number() == JavaLevel.OLDEST ? fingerprint() : fingerprint() + LEVEL_MARK + java.number();
    }

    /** The level of Java in a {@link #gradingKey}. */
    public static int levelIn(String gradingKey) {
        int mark = gradingKey.indexOf(LEVEL_MARK);
        return mark < 0 ? JavaLevel.OLDEST : Integer.parseInt(gradingKey.substring(mark + LEVEL_MARK.length()));
    }
}
