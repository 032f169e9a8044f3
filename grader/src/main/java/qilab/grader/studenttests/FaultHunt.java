package qilab.grader.studenttests;

import java.nio.charset.StandardCharsets;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import qilab.grader.course.Limits;
import qilab.grader.course.Variant;
import qilab.grader.proxy.GuardedProgram;
import qilab.grader.sandbox.Sandbox;
import qilab.grader.sandbox.WorkerKind;
import qilab.grader.testrun.TestClasses;
import qilab.grader.testrun.TestDriver;
import qilab.grader.testrun.TestEnd;
import qilab.grader.wire.TestFailure;

/**
 * Runs one student's tests on the reference and the wrong answers, in a blind worker. Nothing but verdicts leaves it.
 *
 * <p>The tests that pass on the reference are run in rounds. In a round every answer, the reference too, meets the same
 * tests with the same seeds and clock, and the answers come in an order that no test can foresee. A catch counts if it
 * is repeated in every round. So a test gains nothing from static state, from counting runs, or from what chance
 * remains, such as identity hashes.
 */
final class FaultHunt implements AutoCloseable {
    private static final int ROUNDS = 2;
    /** Once a verdict has changed, chance is at work, and this many rounds in a row have to agree. */
    private static final int ROUNDS_IN_DOUBT = 10;

    private static final int MOST_ROUNDS = 30;
    /** The first run may take {@code submission-cpu-seconds} divided by this, and all runs that time multiplied by it. */
    private static final int TIME_FACTOR = 4;

    private static final int LOSSES_ON_THE_REFERENCE = 5;
    /** A wrong answer loops if a test takes this many times what it took on the reference, and {@link #MARGIN}. */
    private static final int SLOWER = 4;

    private static final Duration MARGIN = Duration.ofSeconds(1);

    private final PlantedFaults faults;
    private final TestMethods methods;
    /** After the guard, which takes the annotations from a test that it refuses. */
    private final TestMethods guarded;

    private final Limits limits;
    private final TestDriver driver;
    private final Random order = new SecureRandom();

    private final Map<String, TestVerdict> verdicts = new TreeMap<>();
    private final Map<String, Duration> onReference = new TreeMap<>();
    private final Map<Variant, Catchers> catchers = new LinkedHashMap<>();
    private Set<String> skipped = Set.of();
    private boolean onAFault;
    private Duration spent = Duration.ZERO;

    /**
     * @param verdicts by each test's id
     * @param cutShort whether tests were left out, since the others had used up the time
     */
    record Result(Map<String, TestVerdict> verdicts, List<Variant> caught, List<Variant> missed, boolean cutShort) {}

    FaultHunt(Sandbox sandbox, PlantedFaults faults, TestClasses tests, TestMethods methods, Limits limits) {
        this.faults = faults;
        this.methods = methods;
        this.guarded = new TestMethods(tests.classes());
        this.limits = limits;
        this.driver =
                new TestDriver(sandbox, WorkerKind.blind(limits), faults.reference(), tests, Set.of(), this::allowance);
    }

    Result run() {
        RunBudget budget = new RunBudget(limits.submissionCpu().dividedBy(TIME_FACTOR), LOSSES_ON_THE_REFERENCE);
        runOn(faults.reference(), Set.of(), budget).forEach((id, end) -> {
            verdicts.put(id, TestVerdict.of(end));
            if (end instanceof TestEnd.Reported reported) {
                onReference.put(id, reported.demand());
            }
        });
        if (!budget.isUsedUp()) {
            guarded.markedBesides(verdicts.keySet()).forEach(id -> verdicts.put(id, TestVerdict.OVERLOOKED));
        }
        faults.wrong().keySet().forEach(fault -> catchers.put(fault, new Catchers(passing())));
        if (!settle()) {
            allCatchers().forEach(id -> verdicts.put(id, TestVerdict.UNSTEADY));
            catchers.values().forEach(tests -> tests.keepOnly(Set.of()));
        }
        Set<String> successful = allCatchers();
        for (String id : passing()) {
            if (successful.contains(id)) {
                verdicts.put(id, TestVerdict.CAUGHT_A_FAULT);
            } else if (!methods.assertsSomething(id)) {
                verdicts.put(id, TestVerdict.ASSERTS_NOTHING);
            }
        }
        List<Variant> missed = new ArrayList<>(catchers.keySet());
        missed.removeAll(caught());
        return new Result(verdicts, caught(), missed, budget.isUsedUp());
    }

    @Override
    public void close() {
        driver.close();
    }

    /** Whether the rounds came to agree. Tests that are too slow for all rounds of doubt are believed after fewer. */
    private boolean settle() {
        int needed = ROUNDS;
        int agreeing = 0;
        for (int round = 0; agreeing < needed && !caught().isEmpty(); round++) {
            boolean tooLong = spent.compareTo(limits.submissionCpu().multipliedBy(TIME_FACTOR)) > 0;
            if (round == MOST_ROUNDS || (tooLong && round >= 2 * ROUNDS)) {
                return agreeing >= ROUNDS;
            }
            if (round(round == 0)) {
                agreeing++;
            } else {
                agreeing = 0;
                needed = ROUNDS_IN_DOUBT;
            }
        }
        return true;
    }

    /** Whether it agreed with all that went before. The first has only the reference's run to agree with. */
    private boolean round(boolean first) {
        Set<String> passing = passing();
        skipped = new HashSet<>(methods.ids());
        skipped.addAll(verdicts.keySet());
        skipped.removeAll(passing);
        List<BooleanSupplier> runs = new ArrayList<>(List.of(() -> stillPass(passing)));
        caught().forEach(fault -> runs.add(() -> stillCatch(fault) || first));
        Collections.shuffle(runs, order);
        boolean agreed = true;
        for (BooleanSupplier run : runs) {
            agreed &= run.getAsBoolean();
        }
        catchers.values().forEach(tests -> tests.keepOnly(passing()));
        return agreed;
    }

    private boolean stillPass(Set<String> passing) {
        RunBudget budget = new RunBudget(limits.submissionCpu(), LOSSES_ON_THE_REFERENCE);
        Map<String, TestEnd> ends = runOn(faults.reference(), skipped, budget);
        List<String> changed = passing.stream()
                .filter(id -> ends.get(id) == null || TestVerdict.of(ends.get(id)) != TestVerdict.PASSES)
                .toList();
        changed.forEach(id -> verdicts.put(id, TestVerdict.UNSTEADY));
        return changed.isEmpty();
    }

    /** The first endless loop ends the run. If it was met by a test that cannot count, the others get their turn. */
    private boolean stillCatch(Variant fault) {
        GuardedProgram answer = Objects.requireNonNull(faults.wrong().get(fault));
        RunBudget budget = new RunBudget(limits.submissionCpu(), 1);
        Catchers tests = Objects.requireNonNull(catchers.get(fault));
        Map<String, TestEnd> ends = runOn(answer, skipped, budget);
        if (budget.isUsedUp() && catching(answer, ends).stream().allMatch(tests::isDisproved)) {
            Set<String> more = new HashSet<>(skipped);
            passing().stream()
                    .filter(id -> tests.isDisproved(id) || !methods.assertsSomething(id))
                    .forEach(more::add);
            Map<String, TestEnd> second = runOn(answer, more, new RunBudget(limits.submissionCpu(), 1));
            // A test that passed just now must not count for failing without the others.
            ends.keySet().removeAll(catching(answer, ends));
            second.forEach(ends::putIfAbsent);
        }
        return tests.addRound(ends.keySet(), catching(answer, ends));
    }

    /** A failed assertion of the test's catches a fault. So does a crash or an endless loop, if it kept one from passing. */
    private Set<String> catching(GuardedProgram answer, Map<String, TestEnd> ends) {
        boolean mayBeTheAnswers = hasAssertStatements(answer);
        Set<String> catching = new HashSet<>();
        ends.forEach((id, end) -> {
            if (end.failed()
                    && TestVerdict.of(end) != TestVerdict.SET_ASIDE
                    && ((failedAnAssertion(end) && !mayBeTheAnswers) || methods.assertsSomething(id))) {
                catching.add(id);
            }
        });
        return catching;
    }

    private static boolean hasAssertStatements(GuardedProgram answer) {
        return answer.program().classes().values().stream()
                .anyMatch(bytes -> new String(bytes, StandardCharsets.ISO_8859_1).contains("java/lang/AssertionError"));
    }

    private static boolean failedAnAssertion(TestEnd end) {
        TestFailure failure =
                end instanceof TestEnd.Reported reported ? reported.outcome().failure() : null;
        return failure != null && failure.kind() != TestFailure.Kind.INTERRUPTION;
    }

    private Map<String, TestEnd> runOn(GuardedProgram answer, Set<String> leftOut, RunBudget budget) {
        onAFault = !answer.equals(faults.reference());
        driver.switchTo(answer);
        return driver.run(leftOut, budget);
    }

    private Duration allowance(List<String> tests, Duration spentSoFar) {
        spent = spentSoFar;
        if (!onAFault || tests.isEmpty()) {
            return RunBudget.forOneTest(limits);
        }
        Duration start = Collections.min(List.of(slowestOf(onReference.keySet()), RunBudget.LIBRARY_START));
        return MARGIN.plus(start).plus(slowestOf(tests).multipliedBy(SLOWER));
    }

    private Duration slowestOf(Collection<String> tests) {
        return tests.stream()
                .map(id -> onReference.getOrDefault(id, Duration.ZERO))
                .max(Duration::compareTo)
                .orElse(Duration.ZERO);
    }

    private Set<String> passing() {
        return verdicts.keySet().stream()
                .filter(id -> verdicts.get(id) == TestVerdict.PASSES)
                .collect(Collectors.toCollection(HashSet::new));
    }

    private Set<String> allCatchers() {
        return catchers.values().stream().flatMap(tests -> tests.ids().stream()).collect(Collectors.toSet());
    }

    private List<Variant> caught() {
        return catchers.entrySet().stream()
                .filter(fault -> !fault.getValue().ids().isEmpty())
                .map(Map.Entry::getKey)
                .toList();
    }
}
