package qilab.grader.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RulesTest {
    private static final Bench SORTER = new Bench("""
            import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
            interface Code { int sum(int n); int power(int n); }
            class Checks {
                @Check(id = "loop", points = 1) void loop(Code code, Structure structure) {
                    structure.watch(() -> code.sum(4)).assertLoop().assertLoopsAtMost(1).assertNoRecursion();
                }
                @Check(id = "recursion", points = 1) void recursion(Code code, Structure structure) {
                    structure.watch(() -> code.power(4)).assertRecursion().assertNoLoop();
                }
                @Check(id = "required", points = 1) void required(Structure structure) {
                    structure.assertCalls("sum", "add", "Helper.add");
                }
                @Check(id = "forbidden", points = 1) void forbidden(Structure structure) {
                    structure.assertNeverCalls("power", "Math.pow", "List.*", "*.sort", "StringBuilder.new");
                }
                @Check(id = "private", points = 1) void hidden(Structure structure) {
                    structure.assertFollows(fields().should().bePrivate(), Text.plain("Fields are private."));
                }
            }
            """, """
            class Sums {
                private int unused;
                static int sum(int n) { int s = 0; for (int i = 1; i <= n; i++) s = Helper.add(s, i); return s; }
                static int power(int n) { return n == 0 ? 1 : twice(power(n - 1)); }
                static int twice(int n) { sort(); return 2 * n; }
                static void sort() {}
                public static void main(String[] args) { System.out.println(Math.pow(2, 3)); }
            }
            class Helper { static int add(int a, int b) { return a + b; } }
            """);

    @Test
    void whatOnlyMainUsesAndAnOwnMethodOfAForbiddenNameBreakNoRule() {
        assertThat(SORTER.failures()).isEmpty();
    }

    @Test
    void theBreachOfAnArchUnitRuleIsWordedInChineseToo() {
        assertThat(SORTER.grade("private int", "int").checks().get(4).message().zhTw())
                .endsWith("不符合的地方：欄位 Sums.unused。");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            for (int i = 1; i <= n; i++) s = Helper.add(s, i); | s = Helper.add(0, n * (n + 1) / 2); | loop | No loop runs
            return s;         | while (n > 0) n--; return s;            | loop      | allows at most 1
            return s;         | return n > 0 ? s + 0 * sum(0) : s;      | loop      | That is recursion
            twice(power(n - 1)) | 1 << n                                | recursion | No method calls itself
            sort();           | for (int i = 0; i < 1; i++) sort();     | recursion | line 5 is one too many
            Helper.add(s, i)  | s + i                                   | required  | sum never calls add
            2 * n             | n * (int) Math.pow(2, 1)                | forbidden | power uses Math.pow on line 5
            sort();           | new java.util.ArrayList<>().clear();    | forbidden | ArrayList
            sort();           | java.util.function.Consumer<int[]> c = java.util.Arrays::sort; | forbidden | Arrays.sort
            private int       | int                                     | private   | Fields are private. Here it is not so: Field <Sums.unused>
            """)
    void aBreachFailsItsRuleAlone(String right, String wrong, String check, String message) {
        Map<String, String> failures = SORTER.failures(right, wrong);

        assertThat(failures).containsOnlyKeys(check);
        assertThat(failures.get(check)).contains(message);
    }
}
