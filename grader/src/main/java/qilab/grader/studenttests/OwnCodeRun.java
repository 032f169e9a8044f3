package qilab.grader.studenttests;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import qilab.grader.check.Failure;
import qilab.grader.course.Exercise;
import qilab.grader.feedback.Evidence.Place;
import qilab.grader.feedback.Source;
import qilab.grader.feedback.Text;
import qilab.grader.feedback.Visible;
import qilab.grader.proxy.GuardedProgram;
import qilab.grader.sandbox.Sandbox;
import qilab.grader.sandbox.WorkerKind;
import qilab.grader.testrun.TestDriver;
import qilab.grader.testrun.TestEnd;
import qilab.grader.testrun.TestFeedback;

/**
 * What a student's tests do with their own answer, in a worker that has held no other. It changes no score, and all of
 * it may be shown.
 *
 * @param failures by each test's id
 * @param neverRun the answer's lines; none if that is not known, since no test ran or some did not end
 */
record OwnCodeRun(Map<String, Failure> failures, List<Place> neverRun) {
    static final OwnCodeRun NONE = new OwnCodeRun(Map.of(), List.of());

    private static final int MOST_LOSSES = 2;

    /** @param endless the ids of tests that are known not to end */
    static OwnCodeRun of(
            Sandbox sandbox,
            Exercise exercise,
            GuardedProgram answer,
            List<Source> sources,
            PreparedTests tests,
            Set<String> endless) {
        LineCoverage coverage = new LineCoverage(answer);
        TestFeedback feedback = new TestFeedback(exercise, sources, answer, tests.compiled());
        RunBudget budget = new RunBudget(exercise.limits().submissionCpu(), MOST_LOSSES);
        try (TestDriver driver = new TestDriver(
                sandbox,
                WorkerKind.forTests(exercise),
                coverage.withProbes(),
                tests.classes(),
                Set.of(),
                (ids, spent) -> RunBudget.forOneTest(exercise.limits()))) {
            Map<String, TestEnd> ends = driver.run(endless, budget);
            Map<String, Failure> failures = new TreeMap<>();
            ends.forEach((id, end) -> {
                if (end instanceof TestEnd.Lost lost) {
                    failures.put(id, feedback.of(lost));
                } else if (end.refusalOfJunit().isPresent()) {
                    failures.put(
                            id,
                            new Failure(Text.tr(
                                    "JUnit cannot run its class: {0}",
                                    Visible.line(end.refusalOfJunit().orElseThrow()))));
                } else if (end instanceof TestEnd.Reported reported
                        && reported.outcome().failure() != null
                        && TestVerdict.of(end) == TestVerdict.FAILS) {
                    failures.put(
                            id,
                            feedback.of(
                                    reported.outcome().failure(),
                                    reported.outcome().output()));
                }
            });
            boolean whole = !ends.isEmpty()
                    && !budget.isUsedUp()
                    && ends.values().stream().noneMatch(TestEnd.Lost.class::isInstance);
            return new OwnCodeRun(failures, whole ? coverage.neverRun(driver.probes()) : List.of());
        }
    }
}
