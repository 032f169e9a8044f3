package qilab.grader.course;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import qilab.grader.feedback.Source;
import qilab.grader.feedback.Text;

/**
 * An answer besides the reference, right or wrong, with which {@code verify} tries the checks.
 *
 * @param place its folder in the course, or its file and its name there
 * @param fails the ids of the checks that it must not pass
 * @param forStudentTests whether students' own tests are to catch it, where the exercise asks for them
 * @param hint for a student whose tests miss it; may be empty
 */
public record Variant(
        String name, String place, List<Source> sources, Set<String> fails, boolean forStudentTests, Text hint) {

    /** One that is to fail nothing. */
    public Variant(String name, String place, List<Source> sources) {
        this(name, place, sources, Set.of(), false, Text.EMPTY);
    }

    static Variant wrong(String name, String place, List<Source> sources, YamlMapping settings) {
        return new Variant(
                name,
                place,
                sources,
                new LinkedHashSet<>(settings.strings("fails")),
                !settings.has(StudentTestRules.ID) || settings.flag(StudentTestRules.ID),
                settings.has("hint") ? settings.text("hint") : Text.EMPTY);
    }
}
