package qilab.grader.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;

class ReferenceTest {
    private static final Bench STATS = new Bench("""
            interface Stats { double mean(int[] values); int distinct(List<Integer> values); void stars(int n); }
            class Checks {
                @Check(id = "mean", points = 1) void mean(Stats stats, Reference reference) {
                    reference.assertSameResults(stats, pick -> pick.ints(0, 50, -1000, 1000), Stats::mean);
                }
                @Check(id = "distinct", points = 1) void distinct(Stats stats, Reference reference) {
                    reference.assertSameResults(stats, pick -> pick.list(0, 30, () -> pick.integer(5, 1_000_000)), Stats::distinct);
                }
                @Check(id = "stars", points = 1) void stars(Stats stats, Reference reference) {
                    reference.assertSameOutput(stats, pick -> pick.integer(0, 200), Stats::stars);
                }
            }
            """, """
            import java.util.*;
            class Stats {
                static double mean(int[] values) {
                    if (values.length == 0) throw new IllegalArgumentException();
                    double sum = 0;
                    for (int value : values) sum += value;
                    return sum / values.length;
                }
                static int distinct(List<Integer> values) {
                    int count = new HashSet<>(values).size();
                    values.clear();
                    return count;
                }
                static void stars(int n) { System.out.println("*".repeat(n)); }
            }
            """);

    @Test
    void otherRoundingAndASubclassOfTheExceptionAgree() {
        assertThat(STATS.failures(
                        "sum += value",
                        "sum += value / 7.0",
                        "return sum /",
                        "return sum * 7 /",
                        "IllegalArgument",
                        "NumberFormat"))
                .isEmpty();
    }

    @Test
    void theSmallestFailingInputIsShown() {
        Map<String, String> failures = STATS.failures(
                "double sum", "int sum", "new HashSet<>(values)", "values", "repeat(n)", "repeat(Math.min(n, 137))");

        assertThat(failures.get("mean"))
                .startsWith(
                        "The smallest failing input found is [0, 1]. After mean([0, 1]): expected 0.5, but got 0.0.");
        assertThat(failures.get("distinct")).startsWith("The smallest failing input found is [5, 5].");
        assertThat(failures.get("stars")).startsWith("The smallest failing input found is 138.");
    }

    @Test
    void aMissingExceptionAndALimitNameTheirInput() {
        Map<String, String> failures = STATS.failures(
                "throw new IllegalArgumentException()", "return 0", "{ System.out", "{ while (n > 0) System.out");

        assertThat(failures.get("mean")).contains("found is [].", "IllegalArgumentException should be thrown");
        assertThat(failures.get("stars")).contains("failing input found is", "printed more than the limit");
    }

    @Test
    void aReferenceThatCrashesIsTheAuthorsMistakeAndIsNotQuoted() {
        Bench bench = new Bench("""
                interface Code { int first(int[] values); }
                class Checks { @Check(id = "a", points = 1) void a(Code code, Reference reference) {
                    reference.assertSameResults(code, pick -> pick.ints(0, 3, 0, 9), Code::first);
                } }
                """, "class First { static int first(int[] values) { return values[0]; } }");

        assertThat(bench.mistake())
                .contains("Checks.java, line 3: The reference fails", "first([])", "ArrayIndexOutOfBounds")
                .doesNotContain("values[0]");
    }

    @Test
    void aReferenceThatDoesNotFitTheInterfaceSaysHow() {
        Bench bench = new Bench("""
                interface Code { int twice(int n); }
                class Checks { @Check(id = "a", points = 1) void a(Code code, Reference reference) {
                    reference.assertSameResults(code, pick -> pick.integer(0, 9), Code::twice);
                } }
                """, "class Twice { int twice(int n) { return 2 * n; } }");

        assertThat(bench.mistake()).contains("does not fit the check's interface", "static");
    }
}
