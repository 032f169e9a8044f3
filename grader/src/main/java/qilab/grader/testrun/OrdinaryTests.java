package qilab.grader.testrun;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import qilab.grader.cache.Cache;
import qilab.grader.cache.RunningJar;
import qilab.grader.check.Hidden;
import qilab.grader.compile.CompiledTests;
import qilab.grader.compile.Compiler;
import qilab.grader.course.Exercise;
import qilab.grader.course.TestSuite;
import qilab.grader.feedback.Text;
import qilab.grader.feedback.UsageException;
import qilab.grader.feedback.Visible;
import qilab.grader.judge.Extent;
import qilab.grader.judge.ScoredCheck;
import qilab.grader.proxy.GuardedProgram;
import qilab.grader.report.CheckResult;
import qilab.grader.sandbox.Sandbox;
import qilab.grader.sandbox.WorkerKind;
import qilab.grader.wire.TestFailure;
import qilab.grader.wire.TestOutcome;

/** One exercise's ordinary tests, as checks. Any number of threads may judge with them at once. */
public final class OrdinaryTests {
    /** The reference is trusted, and its slowest test decides what others may take. */
    private static final Duration REFERENCE_LIMIT = Duration.ofSeconds(60);

    private final Exercise exercise;
    private final Compiler compiler;
    private final Sandbox sandbox;
    private final GuardedProgram reference;
    private final ReferenceRun listed;
    private final Map<String, Set<String>> called = new HashMap<>();
    private final Map<ReferenceRun.Listed, ScoredCheck> checks = new LinkedHashMap<>();
    private final Map<CompiledTests, TestClasses> prepared = Collections.synchronizedMap(new WeakHashMap<>());

    /**
     * Runs the tests on the reference, unless the cache knows how that went.
     *
     * @throws UsageException if they do not compile with it, or if there is none to run
     */
    public OrdinaryTests(Exercise exercise, GuardedProgram reference, Compiler compiler, Sandbox sandbox, Cache cache) {
        this.exercise = exercise;
        this.compiler = compiler;
        this.sandbox = sandbox;
        this.reference = reference;
        this.listed = remembered(cache);
        TestSuite suite = exercise.solution().tests();
        List<String> titles = listed.tests().stream().map(OrdinaryTests::title).toList();
        for (ReferenceRun.Listed test : listed.tests()) {
            String owner = Collections.frequency(titles, title(test)) == 1
                    ? ""
                    : test.id().replaceFirst("\\.[^.]*$", ": ");
            checks.put(
                    test,
                    new ScoredCheck(
                            test.id(),
                            Text.plain(owner + title(test)),
                            suite.pointsOf(test.id()),
                            suite.hiddenOf(test.id())));
        }
    }

    /** The results of a submission that could not be run. */
    public List<CheckResult> skipped() {
        return checks.values().stream().map(check -> check.skipped(null)).toList();
    }

    /** The names of the submission's methods that a test calls itself. */
    public synchronized Set<String> calledBy(String id) {
        if (called.isEmpty()) {
            TestCalls calls = new TestCalls(
                    prepare(compiler.compileTests(exercise, reference.program(), reference.program())),
                    listed.tests(),
                    reference.program().classes().keySet());
            listed.tests().forEach(test -> called.put(test.id(), calls.by(test)));
        }
        return called.getOrDefault(id, Set.of());
    }

    /** @throws WorkerFault if a worker failed, so that no verdict can be trusted */
    public List<CheckResult> judge(GuardedProgram submission, Extent extent) {
        CompiledTests compiled = compiler.compileTests(exercise, submission.program(), reference.program());
        TestFeedback feedback =
                new TestFeedback(exercise, exercise.solution().tests().sources(), submission, compiled);
        Map<String, CheckResult> results = new HashMap<>();
        Set<String> costly = new HashSet<>();
        BiPredicate<String, TestEnd> enough = (id, end) -> extent == Extent.UNTIL_A_FAILURE && end.failed();
        try (TestDriver driver = driver(submission, compiled)) {
            // A test can leave its inputs in a static field or a file. So each result comes from a run with no test in
            // it that is more hidden, and the most hidden from a whole run in JUnit's order.
            for (Hidden stage : Hidden.values()) {
                boolean cutShort = extent == Extent.UNTIL_A_FAILURE
                        && !results.values().stream().allMatch(CheckResult::passed);
                if (cutShort || ids(check -> check.hidden() == stage).isEmpty()) {
                    continue;
                }
                Set<String> skipped = ids(check -> check.hidden().compareTo(stage) > 0 || costly.contains(check.id()));
                skipped.addAll(listed.others());
                Map<String, TestEnd> ends = driver.run(skipped, enough);
                ends.keySet().stream()
                        .filter(id -> ends.get(id) instanceof TestEnd.Lost)
                        .forEach(costly::add);
                checks.forEach((test, check) -> {
                    if (check.hidden() == stage) {
                        results.put(check.id(), result(test, check, ends, compiled, feedback));
                    }
                });
            }
        }
        return checks.values().stream()
                .map(check -> results.getOrDefault(check.id(), check.skipped(null)))
                .toList();
    }

    /**
     * Runs one test that hides nothing.
     *
     * @param alone false if the tests before it should run too, as they may leave static state for it
     */
    public CheckResult judgeOne(String id, GuardedProgram submission, boolean alone) {
        CompiledTests compiled = compiler.compileTests(exercise, submission.program(), reference.program());
        Set<String> skipped = ids(check ->
                check.hidden() != Hidden.NOTHING || (alone && !check.id().equals(id)));
        skipped.addAll(listed.others());
        try (TestDriver driver = driver(submission, compiled)) {
            Map<String, TestEnd> ends = driver.run(skipped, (ended, end) -> ended.equals(id));
            TestFeedback feedback =
                    new TestFeedback(exercise, exercise.solution().tests().sources(), submission, compiled);
            return checks.entrySet().stream()
                    .filter(test -> test.getValue().id().equals(id))
                    .map(test -> result(test.getKey(), test.getValue(), ends, compiled, feedback))
                    .findFirst()
                    .orElseThrow();
        }
    }

    private TestDriver driver(GuardedProgram submission, CompiledTests compiled) {
        return new TestDriver(
                sandbox,
                WorkerKind.forTests(exercise),
                submission,
                prepare(compiled),
                ids(check -> true),
                listed.allowance(exercise.limits()));
    }

    private static CheckResult result(
            ReferenceRun.Listed test,
            ScoredCheck check,
            Map<String, TestEnd> ends,
            CompiledTests compiled,
            TestFeedback feedback) {
        Integer lost = compiled.lostClasses()
                .getOrDefault(
                        test.className(),
                        compiled.lostClasses().get(test.className().replaceFirst("\\$.*", "")));
        if (lost != null && !ends.containsKey(check.id())) {
            return check.failed(feedback.uncompiled(lost, check.id().replaceFirst("\\.[^.]*$", "")), null)
                    .showingNoCall();
        }
        TestEnd end = ends.get(check.id());
        if (end instanceof TestEnd.Lost gone) {
            return check.failed(feedback.of(gone), null);
        }
        if (end instanceof TestEnd.Reported reported) {
            TestOutcome outcome = reported.outcome();
            if (outcome.failure() != null) {
                CheckResult failed = check.failed(feedback.of(outcome.failure(), outcome.output()), null);
                return outcome.failure().kind() == TestFailure.Kind.UNCOMPILED ? failed.showingNoCall() : failed;
            }
            return outcome.aborted() > test.aborted()
                    ? check.skipped(Text.tr(
                            "The test stopped early, because something that it assumes does not hold for this code."))
                    : check.passed(null, null, List.of());
        }
        // JUnit 4 gives a class whose cases cannot be made one failure of its own, under another name.
        return ends.entrySet().stream()
                .filter(other -> other.getKey().equals(check.id().replaceFirst("[^.]*$", "initializationError")))
                .findFirst()
                .map(other -> result(test, check, Map.of(check.id(), other.getValue()), compiled, feedback))
                .orElseGet(() -> check.skipped(Text.tr("The test was not reached.")));
    }

    private Set<String> ids(Predicate<ScoredCheck> wanted) {
        return checks.values().stream()
                .filter(wanted)
                .map(ScoredCheck::id)
                .collect(Collectors.toCollection(HashSet::new));
    }

    private TestClasses prepare(CompiledTests compiled) {
        return prepared.computeIfAbsent(
                compiled,
                key -> TestClasses.of(key.classes(), exercise.solution().tests()));
    }

    private ReferenceRun remembered(Cache cache) {
        ObjectMapper json = new ObjectMapper();
        List<byte[]> inputs = List.of(
                exercise.fingerprint().getBytes(UTF_8), RunningJar.identity().getBytes(UTF_8));
        try {
            Path file = cache.file(
                    "tests-" + Cache.key(inputs) + ".json", draft -> json.writeValue(draft.toFile(), runReference()));
            return json.readValue(file.toFile(), ReferenceRun.class);
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot read the list of tests in the cache: " + e, e);
        }
    }

    private ReferenceRun runReference() {
        TestClasses tests = prepare(compiler.compileTests(exercise, reference.program(), reference.program()));
        Duration limit =
                Collections.max(List.of(REFERENCE_LIMIT, exercise.limits().checkCpu()));
        try (TestDriver driver = new TestDriver(
                sandbox, WorkerKind.forTests(exercise), reference, tests, Set.of(), (checks, spent) -> limit)) {
            ReferenceRun run = ReferenceRun.of(driver.run(Set.of(), (id, end) -> false), tests);
            if (run.tests().isEmpty()) {
                throw new UsageException(Text.tr(
                        "solutions/{0}/tests: JUnit found no test to run. Mark each with @Test, and see that they are not all disabled.",
                        exercise.id()));
            }
            return run;
        }
    }

    private static String title(ReferenceRun.Listed test) {
        return test.title().isEmpty()
                ? ScoredCheck.inWords(test.id().replaceFirst(".*\\.", ""))
                : Visible.shortened(test.title(), 200);
    }
}
