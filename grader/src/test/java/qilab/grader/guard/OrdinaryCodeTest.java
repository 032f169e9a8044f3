package qilab.grader.guard;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What a first-year course writes is never refused, and means the same after it has been confined. */
class OrdinaryCodeTest {
    private static final String SOURCE = Samples.resource("ordinary.txt");
    private static final Map<String, byte[]> CLASSES = Samples.compile(SOURCE);
    private static final Map<String, byte[]> CONFINED =
            Samples.GUARD.inspect(CLASSES).confine(CLASSES);
    private static final String INPUT = "3 4.5 將\nsecond line\n";

    static List<String> topics() {
        return Pattern.compile("public static void (\\w+)\\(\\)")
                .matcher(SOURCE)
                .results()
                .map(match -> match.group(1))
                .toList();
    }

    @Test
    void noneOfItIsRefused() {
        assertThat(Samples.GUARD.inspect(CLASSES).violations()).isEmpty();
    }

    @Test
    void norIsItWithJavacsUsualStringConcatenation() {
        Inspection inspection = Samples.GUARD.inspect(Samples.compile(SOURCE, "--release", "17"));
        assertThat(inspection.fatal()).isEmpty();
        assertThat(inspection.violations()).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("topics")
    void itPrintsTheSameWhenConfined(String topic) throws Exception {
        assertThat(output(CONFINED, topic)).isNotBlank().isEqualTo(output(CLASSES, topic));
    }

    private static String output(Map<String, byte[]> classes, String topic) throws Exception {
        try (Stage stage = new Stage(classes, INPUT)) {
            stage.call(topic);
            return stage.out();
        }
    }
}
