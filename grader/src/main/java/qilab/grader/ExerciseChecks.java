package qilab.grader;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import qilab.grader.checkrun.CompiledChecks;
import qilab.grader.course.Exercise;
import qilab.grader.feedback.Text;
import qilab.grader.feedback.UsageException;
import qilab.grader.judge.ExtraCheck;
import qilab.grader.report.CheckResult;
import qilab.grader.testrun.OrdinaryTests;

/** All that one exercise judges by: its ordinary tests, its {@code @Check} methods or both, and then any extra checks. */
record ExerciseChecks(
        Exercise exercise, Optional<OrdinaryTests> tests, Optional<CompiledChecks> methods, List<ExtraCheck> extras) {
    /** @throws UsageException if two of them have the same id */
    ExerciseChecks {
        Set<String> ids = new HashSet<>();
        for (CheckResult check : skipped(tests, methods)) {
            if (!ids.add(check.id())) {
                throw new UsageException(Text.tr(
                        "solutions/{0}/checks: a test already has the id \"{1}\". Choose another.",
                        exercise.id(), check.id()));
            }
        }
        for (ExtraCheck extra : extras) {
            if (ids.contains(extra.skipped().id())) {
                throw new UsageException(Text.tr(
                        "solutions/{0}/checks: the id \"{1}\" belongs to a check that exercise.yaml turns on. Choose another.",
                        exercise.id(), extra.skipped().id()));
            }
        }
    }

    /** The results of a submission that could not be run. */
    List<CheckResult> skipped() {
        return Stream.concat(skipped(tests, methods).stream(), extras.stream().map(ExtraCheck::skipped))
                .toList();
    }

    private static List<CheckResult> skipped(Optional<OrdinaryTests> tests, Optional<CompiledChecks> methods) {
        return Stream.concat(tests.map(OrdinaryTests::skipped).stream(), methods.map(CompiledChecks::skipped).stream())
                .flatMap(List::stream)
                .toList();
    }
}
