package qilab.grader.check;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class AssertStatementTest {
    @Test
    void anAssertStatementFailsItsCheck() {
        Bench bench = new Bench("""
                interface Code { int one(); }
                class Checks { @Check(id = "a", points = 1) void a(Code code) { assert code.one() == 1 : "not one"; } }
                """, "class One { static int one() { return 1; } }");

        assertThat(bench.failures("return 1", "return 2")).containsEntry("a", "After one(): not one");
    }
}
