package qilab.grader.course;

import java.util.List;
import java.util.function.Supplier;
import qilab.grader.check.Hidden;
import qilab.grader.feedback.Text;

/**
 * What {@code student-tests} in {@code exercise.yaml} asks for.
 *
 * @param faults the wrong answers that a student's own tests are to catch
 */
public record StudentTestRules(int points, Hidden hidden, List<Variant> faults) {
    /** The key in {@code exercise.yaml} and in a wrong answer's settings, and the id of the check. */
    public static final String ID = "student-tests";

    public static final StudentTestRules NONE = new StudentTestRules(0, Hidden.NOTHING, List.of());

    public boolean asked() {
        return points > 0;
    }

    /** All of it that can change a score. */
    String graded() {
        return ID + " " + points + faults.stream().map(Variant::sources).toList();
    }

    /** @param wrong is read only for an exercise that asks */
    static StudentTestRules in(YamlMapping settings, Supplier<List<Variant>> wrong) {
        if (!settings.has(ID)) {
            return NONE;
        }
        YamlMapping section = settings.section(ID).allowing("points", "hidden");
        if (!section.has("points")) {
            throw section.mistake("points", Text.tr("it is missing; add it"));
        }
        StudentTestRules rules = new StudentTestRules(
                section.number("points", 1, 1, 10_000),
                section.has("hidden") ? TestRule.hidden(section) : Hidden.NOTHING,
                wrong.get().stream().filter(Variant::forStudentTests).toList());
        if (rules.faults.isEmpty()) {
            throw settings.mistake(
                    ID, Text.tr("students' tests have no wrong answer to catch; add some to wrong.yaml"));
        }
        return rules;
    }
}
