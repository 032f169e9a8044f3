package qilab.grader.course;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import qilab.grader.authoring.DraftCourse;
import qilab.grader.feedback.Text;

class RubricTest {
    private static final String SETTINGS = """
            title: Count
            class: Count
            rubric:
              points: 10
              items:
                names:
                  title: {en: Clear names, zh-TW: 名稱清楚}
                  points: 7.5
                short:
                  title: Short methods
                  points: 2.5
            """;

    @TempDir
    Path folder;

    @Test
    void itemsKeepTheirOrderAndHalvesAndCallForNoRegrade() throws IOException {
        Exercise marked = read("\uFEFF" + SETTINGS.replace("\n", "\r\n"));

        assertThat(marked.rubric().items())
                .containsExactly(
                        new Rubric.Item("names", new Text("Clear names", "名稱清楚"), new HalfPoints(15)),
                        new Rubric.Item("short", Text.plain("Short methods"), new HalfPoints(5)));
        assertThat(marked.fingerprint())
                .isEqualTo(read("title: Count\nclass: Count\n").fingerprint());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            points: 10  | points: 12   | line 4: "points": the rubric is out of 12, but its items add up to 10
            points: 10  | total: 10    | line 4: "total": unknown name
            points: 7.5 | points: 7.25 | line 8: "points": write whole or half points
            points: 7.5 | points: -1   | line 8: "points": write whole or half points
            points: 2.5 | points: 0    | line 11: "points": write whole or half points
            points: 2.5 | point: 2.5   | line 11: "point": unknown name; did you mean points?
            short:      | names:       | line 9: "names": it is set twice
            short:      | My item:     | line 9: "My item": write an id
            """)
    void aMistakeIsNamedWithItsFileAndLine(String right, String wrong, String complaint) {
        assertThatThrownBy(() -> read(SETTINGS.replace(right, wrong)))
                .hasMessageStartingWith(DraftCourse.SETTINGS + ", " + complaint);
    }

    @ParameterizedTest
    @CsvSource({
        "7, 7",
        "7.0, 7",
        "' ７．５ ', 7.5",
        ".5, 0.5",
        "0.50, 0.5",
        "7.2,",
        "1e1,",
        "-1,",
        "NaN,",
        "123456,",
        "'',"
    })
    void onlyHalvesAreRead(String typed, String read) {
        assertThat(HalfPoints.parse(typed).map(HalfPoints::toString).orElse(null))
                .isEqualTo(read);
    }

    private Exercise read(String settings) throws IOException {
        DraftCourse course = DraftCourse.in(folder);
        course.write(DraftCourse.SETTINGS, settings);
        return course.read().exercise("count");
    }
}
