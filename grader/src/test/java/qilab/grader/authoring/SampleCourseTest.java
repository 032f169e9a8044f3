package qilab.grader.authoring;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import qilab.grader.Lab;
import qilab.grader.authoring.verify.Verifier;
import qilab.grader.course.Course;

class SampleCourseTest {
    private static final Course COURSE = Course.at(Path.of("../docs/sample-course"));

    @ParameterizedTest
    @ValueSource(strings = {"bank-account", "score-report", "dice-roller", "tic-tac-toe", "library-fines"})
    void isSound(String id) {
        assertThat(new Verifier(Lab.GRADER, 2).verify(COURSE, id).complaints()).isEmpty();
    }
}
