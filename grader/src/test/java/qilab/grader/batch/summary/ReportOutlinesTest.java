package qilab.grader.batch.summary;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import qilab.grader.feedback.Problem;
import qilab.grader.feedback.Text;
import qilab.grader.report.CheckResult;
import qilab.grader.report.Report;

class ReportOutlinesTest {
    @Test
    void aClassIsSummedUpFromAFewReportsAsItIsFromAll() {
        Random random = new Random(19);
        ClassTally fromAll = new ClassTally();
        ClassTally fromFew = new ClassTally();
        ReportOutlines known = new ReportOutlines();
        int read = 0;
        for (int student = 1000; student < 2000; student++) {
            Report report = report(random);
            Optional<Report> recalled = known.recall(ReportOutlines.of(report));
            read += recalled.isEmpty() ? 1 : 0;
            fromAll.add("s" + student, report);
            fromFew.add("s" + student, recalled.orElseGet(() -> known.learn(report)));
        }

        assertThat(fromFew.summary()).usingRecursiveComparison().isEqualTo(fromAll.summary());
        assertThat(read).isLessThan(60);
    }

    private static Report report(Random random) {
        boolean compiles = random.nextInt(10) > 0;
        return new Report(
                "one",
                compiles ? Report.Status.GRADED : Report.Status.COMPILE_ERROR,
                "os",
                compiles ? List.of() : List.of(Problem.of(Text.plain("Error " + random.nextInt()))),
                List.of(),
                IntStream.range(0, 6)
                        .mapToObj(i -> check("c" + i, compiles, random))
                        .toList());
    }

    private static CheckResult check(String id, boolean run, Random random) {
        boolean failed = run && random.nextBoolean();
        CheckResult.Status otherwise = run ? CheckResult.Status.PASSED : CheckResult.Status.SKIPPED;
        return new CheckResult(
                id,
                Text.plain(id),
                failed ? CheckResult.Status.FAILED : otherwise,
                failed ? random.nextInt(2) : (run ? 5 : 0),
                5,
                failed ? Text.plain("It gave " + random.nextInt()) : null,
                failed ? Text.plain("Hint " + random.nextInt(3)) : null,
                null,
                null,
                List.of());
    }
}
