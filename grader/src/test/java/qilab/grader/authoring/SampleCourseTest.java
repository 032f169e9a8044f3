package qilab.grader.authoring;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import qilab.grader.Lab;
import qilab.grader.authoring.verify.Verifier;
import qilab.grader.course.Course;
import qilab.grader.course.Exercise;

class SampleCourseTest {
    private static final Course COURSE = Course.at(Path.of("../docs/sample-course"));

    @ParameterizedTest
    @ValueSource(strings = {"bank-account", "score-report", "dice-roller", "tic-tac-toe", "library-fines"})
    void isSound(String id) {
        assertThat(new Verifier(Lab.GRADER, 2).verify(COURSE, id).complaints()).isEmpty();
    }

    /** In wrong.yaml it would become one of the faults that students' tests must catch. */
    @Test
    void refusingOnlyMinusOneIsNotEnough() {
        Exercise fines = COURSE.exercise("library-fines");
        String answer = fines.solution().reference().get(0).text().replace("daysLate < 0", "daysLate == -1");

        assertThat(Lab.check(Lab.grade(fines, answer), "refusal").passed()).isFalse();
    }
}
