package qilab.grader.checkrun;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.Supplier;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.engine.discovery.MethodSelector;
import qilab.grader.cache.Cache;
import qilab.grader.check.Hidden;
import qilab.grader.check.Structure;
import qilab.grader.course.Exercise;
import qilab.grader.judge.Extent;
import qilab.grader.judge.Judgement;
import qilab.grader.proxy.CheckTypes;
import qilab.grader.proxy.WorkerSession;
import qilab.grader.report.CheckResult;

/** One exercise's checks, compiled and loaded. Any number of threads may judge with them at once. */
public final class CompiledChecks {
    private final Exercise exercise;
    private final CheckLoader loader;
    private final List<CheckMethod> declared;
    private final CheckTypes roles;
    private final CheckCode code;

    /** @throws UsageException if the author has made a mistake */
    public CompiledChecks(Exercise exercise, Cache cache) {
        this.exercise = exercise;
        try {
            loader = new CheckLoader(new CheckCompiler(cache).classes(exercise), CheckCompiler.sources(exercise));
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot read the compiled checks in the cache: " + e, e);
        }
        declared = CheckDiscovery.checks(exercise.id(), loader);
        roles = CheckTypes.among(exercise.className(), loader.all());
        code = new CheckCode(loader.reach(), declared, roles);
    }

    public CheckTypes roles() {
        return roles;
    }

    /** Whether a check may ask {@link Structure} for the submission's classes, or what they call. */
    public boolean usesClassModel() {
        return code.usesClassModel();
    }

    /** The results of a submission that could not be run. */
    public List<CheckResult> skipped() {
        return declared.stream().map(check -> check.skipped(null)).toList();
    }

    /**
     * Runs the checks.
     *
     * @param reference starts a session with the reference solution, if a check asks for it
     * @throws Fault if a worker failed, so that no verdict can be trusted
     * @throws UsageException if a check is broken
     */
    public Judgement judge(
            WorkerSession session, Structure structure, Extent extent, Supplier<WorkerSession> reference) {
        try (CheckRun trial =
                new CheckRun(declared, loader, code, exercise.limits(), session, structure, extent, reference)) {
            return new Judgement(judge(declared, trial), trial::calledBy, trial.mismatches());
        }
    }

    /** Runs one check, whatever it needs. Each starts afresh, so it makes the calls that it makes among the others. */
    public CheckResult judgeAlone(
            String id, WorkerSession session, Structure structure, Supplier<WorkerSession> reference) {
        List<CheckMethod> one =
                declared.stream().filter(check -> check.check().id().equals(id)).toList();
        try (CheckRun trial =
                new CheckRun(one, loader, code, exercise.limits(), session, structure, Extent.EVERY_CHECK, reference)) {
            return judge(one, trial).get(0);
        }
    }

    private static List<CheckResult> judge(List<CheckMethod> checks, CheckRun trial) {
        // The more hidden run later: the time that they use, or anything else, cannot show in a check that is seen.
        for (Hidden stage : Hidden.values()) {
            List<MethodSelector> selectors = checks.stream()
                    .filter(check -> check.check().hidden() == stage)
                    .map(check -> DiscoverySelectors.selectMethod(check.type(), check.method()))
                    .toList();
            if (!selectors.isEmpty()) {
                CheckExtension.during(trial, () -> CheckLauncher.execute(selectors, trial));
            }
        }
        return trial.results();
    }
}
