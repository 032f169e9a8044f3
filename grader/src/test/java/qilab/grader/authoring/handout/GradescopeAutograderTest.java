package qilab.grader.authoring.handout;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import qilab.grader.course.Course;

class GradescopeAutograderTest {
    private static final Course SAMPLE = Course.at(Path.of("../docs/sample-course"));

    @Test
    void wrongAnswersAndModelTestsArePackedOnlyWhereStudentsTestsEarnPoints() {
        assertThat(GradescopeAutograder.contents(SAMPLE, "library-fines"))
                .containsKeys(
                        "course/solutions/library-fines/wrong.yaml",
                        "model/src/Fines.java",
                        "model/test/FinesTest.java");
        assertThat(GradescopeAutograder.contents(SAMPLE, "bank-account"))
                .containsKey("model/src/Account.java")
                .doesNotContainKey("course/solutions/bank-account/wrong.yaml");
    }
}
