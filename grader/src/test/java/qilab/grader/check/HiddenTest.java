package qilab.grader.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import qilab.grader.report.CheckResult;
import qilab.grader.report.Report;
import qilab.grader.report.StoredReport;

class HiddenTest {
    @Test
    void whatAHiddenCheckDoesCannotBeSeenInTheStudentsView() {
        Bench bench = new Bench("""
                interface Code { int same(int n); }
                class Checks {
                    static int opens, secrets;
                    @Check(id = "secret", points = 4, hidden = Hidden.RESULT)
                    void secret(Code code) { secrets++; assertEquals(777, code.same(777)); }
                    @Check(id = "edge", points = 2, hidden = Hidden.DETAILS)
                    void edge(Code code) { assertEquals(-555, code.same(-555)); }
                    @Check(id = "open", points = 1)
                    void open(Code code) { assertEquals(1, code.same(++opens - secrets)); }
                }
                """, "class Echo { static int same(int n) { return n; } }");

        Report passing = bench.grade("return n;", "return Math.abs(n);");
        Report failing = bench.grade("return n;", "if (n > 1) throw new Error(); return Math.abs(n);");

        assertThat(passing.checks()).extracting(CheckResult::id).containsExactly("secret", "edge", "open");
        assertThat(List.of(passing.score(), failing.score())).containsExactly(5, 1);
        assertThat(failing.forStudent()).isEqualTo(passing.forStudent());
        assertThat(StoredReport.write(failing.forStudent())).doesNotContain("secret", "777", "555");
    }
}
