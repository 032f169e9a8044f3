package qilab.grader.games;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each exercise stands alone, so some given code is in several. */
class XiangqiGivenTest {
    @ParameterizedTest
    @CsvSource({
        "BoardKit.java, xiangqi-steps, xiangqi-lines",
        "XiangqiKit.java, xiangqi-legal-moves, xiangqi-notation",
        "XiangqiKit.java, xiangqi-legal-moves, manchu-chess",
        "XiangqiKit.java, xiangqi-legal-moves, five-tigers"
    })
    void copiesOfGivenCodeAreTheSame(String file, String first, String other) {
        assertThat(given(other, file)).hasSameBinaryContentAs(given(first, file));
    }

    private static Path given(String exercise, String file) {
        return XiangqiAnswer.COURSE.resolve("exercises/" + exercise + "/given/" + file);
    }
}
