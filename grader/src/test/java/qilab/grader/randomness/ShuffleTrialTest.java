package qilab.grader.randomness;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import qilab.grader.Lab;
import qilab.grader.benchmark.KnownShuffle;
import qilab.grader.benchmark.RefereeBenchmark;
import qilab.grader.course.Exercise;
import qilab.grader.report.Report;

class ShuffleTrialTest {
    static List<KnownShuffle> faulty() {
        return KnownShuffle.FAULTY;
    }

    @ParameterizedTest
    @MethodSource("faulty")
    void namesEachKnownFault(KnownShuffle shuffle) {
        ShuffleTrial trial = new ShuffleTrial(shuffle, 1, () -> 0);

        assertThat(trial.refutation()).isPresent();
        assertThat(trial.fault()).isEqualTo(shuffle.fault());
    }

    @Test
    void theBenchmarkCountsDetectionsAndFalseAlarms() {
        StringWriter out = new StringWriter();

        assertThat(RefereeBenchmark.run(4, 1, new PrintWriter(out))).isTrue();
        assertThat(out.toString()).containsPattern("Sattolo +1/1 +1/1").containsPattern("Fisher-Yates +0/2");
    }

    @Test
    void aCertainFailureEndsTheSampling() {
        KnownShuffle fair = KnownShuffle.FAIR.get(0);
        int[] calls = {0};
        Shuffler sattoloPastSix = (times, length, random) -> {
            calls[0] += length > 6 ? times : 0;
            return (length > 6 ? KnownShuffle.FAULTY.get(2) : fair).shuffles(times, length, random);
        };

        assertThat(new ShuffleTrial(sattoloPastSix, 1, () -> 0).refutation()).isPresent();
        assertThat(calls[0]).isEqualTo(2_000);
    }

    @Test
    void anyRandomCodeIsJudgedInAFewLines() {
        Exercise exercise = Lab.exercise("""
                interface Answer { int fair(Random r); int flat(Random r); int scaled(Random r); int rounded(Random r); }
                class Checks {
                    static final Map<Integer, Integer> SUMS = new TreeMap<>(Map.of(0, 1, 1, 2, 2, 1));
                    @Check(id = "fair", points = 1) void fair(Answer a, Referee referee) { referee.assertChances(a::fair, SUMS); }
                    @Check(id = "flat", points = 1) void flat(Answer a, Referee referee) { referee.assertChances(a::flat, SUMS); }
                    @Check(id = "scaled", points = 1) void scaled(Answer a, Referee referee) { referee.assertChances(a::scaled, SUMS); }
                    @Check(id = "rounded", points = 1) void rounded(Answer a, Referee referee) { referee.assertChances(a::rounded, SUMS); }
                }""");

        Report report = Lab.grade(exercise, """
                import java.util.Random;
                class Answer {
                    static int fair(Random r) { return r.nextInt(2) + r.nextInt(2); }
                    static int flat(Random r) { return r.nextInt(3); }
                    static int scaled(Random r) { return (int) (3 * r.nextDouble()); }
                    static int rounded(Random r) { return (int) Math.round(2 * r.nextDouble()); }
                }""");

        assertThat(Lab.notPassed(report)).containsOnlyKeys("flat", "scaled");
        assertThat(Lab.notPassed(report).get("flat")).contains("1 of 3 equally likely cases", "exact");
        assertThat(Lab.check(report, "fair").message().en()).startsWith("Proved");
        assertThat(Lab.check(report, "rounded").message().en()).startsWith("Not proved");
    }
}
