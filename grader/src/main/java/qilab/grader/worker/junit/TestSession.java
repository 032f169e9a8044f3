package qilab.grader.worker.junit;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.engine.JupiterTestEngine;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;
import org.junit.platform.launcher.core.LauncherConfig;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.vintage.engine.VintageTestEngine;
import qilab.grader.wire.TestFailure;
import qilab.grader.wire.TestOutcome;
import qilab.grader.wire.TestProgress;
import qilab.grader.wire.TestRequest;
import qilab.grader.worker.WorkerStreams;
import qilab.grader.worker.hook.CoverageProbes;
import qilab.grader.worker.hook.StandIns;
import qilab.grader.worker.trace.StepRecorder;

/** One run of JUnit, in step with the parent: before each test and each class, it reports and waits for leave to go on. */
public final class TestSession implements TestExecutionListener {
    private static final int OUTPUT_KEPT = 4096;

    private final TestRequest request;
    private final WorkerStreams streams;
    private final Consumer<TestProgress> parent;
    private final TestPlanIndex index;
    private final Deque<String> containers = new ArrayDeque<>();
    private final List<TestOutcome> finished = new ArrayList<>();
    private @Nullable CheckTally current;
    private @Nullable CheckTally last;

    /** @param parent returns when the run may go on */
    public TestSession(TestRequest request, WorkerStreams streams, Consumer<TestProgress> parent) {
        this.request = request;
        this.streams = streams;
        this.parent = parent;
        this.index = new TestPlanIndex(request.skipped());
    }

    /** Returns the last report, which is still to be sent. */
    public TestProgress run(Map<String, byte[]> classes, Map<String, byte[]> resources) {
        TestLoader loader = new TestLoader(classes, resources, request.readsFiles());
        Thread.currentThread().setContextClassLoader(loader);
        LauncherConfig.Builder launcher = LauncherConfig.builder()
                .enableTestEngineAutoRegistration(false)
                .enableLauncherSessionListenerAutoRegistration(false)
                .enableLauncherDiscoveryListenerAutoRegistration(false)
                .enablePostDiscoveryFilterAutoRegistration(false)
                .enableTestExecutionListenerAutoRegistration(false)
                .addTestEngines(new JupiterTestEngine());
        if (request.withJunit4()) {
            launcher.addTestEngines(new VintageTestEngine());
        }
        try {
            LauncherFactory.create(launcher.build())
                    .execute(
                            LauncherDiscoveryRequestBuilder.request()
                                    .enableImplicitConfigurationParameters(false)
                                    .configurationParameters(request.settings())
                                    .selectors(request.classes().stream()
                                            .map(name -> DiscoverySelectors.selectClass(loader, name))
                                            .toList())
                                    .filters(index)
                                    .build(),
                            this);
            return progress(TestProgress.State.DONE);
        } catch (OutOfMemoryError full) {
            // JUnit gives up at this one error.
            settle(atStake(), FailureCapture.of("", full));
            return progress(TestProgress.State.SPOILT);
        }
    }

    /** JUnit 4 makes a class's cases while it looks for tests, and itself reports what failed there. */
    @Override
    public void testPlanExecutionStarted(TestPlan plan) {
        FailureCapture.forget();
    }

    @Override
    public void executionStarted(TestIdentifier node) {
        CheckTally check = index.checkAt(node.getUniqueId());
        if (check != null) {
            current = check;
        } else if (current == null) {
            containers.push(node.getUniqueId());
        }
        if (check != null || current == null) {
            parent.accept(progress(TestProgress.State.RUNS_ON));
        }
        StandIns.beginCall();
        StepRecorder.testStarted(current == null ? "" : current.id());
        streams.record(OUTPUT_KEPT);
    }

    @Override
    public void executionSkipped(TestIdentifier node, String reason) {
        CheckTally check = current == null ? index.checkAt(node.getUniqueId()) : current;
        if (check == null) {
            settle(index.waitingIn(node.getUniqueId()), null);
            return;
        }
        check.abort();
        if (current == null) {
            nodeFinished(check);
        }
    }

    @Override
    public void executionFinished(TestIdentifier node, TestExecutionResult result) {
        boolean failed = result.getStatus() == TestExecutionResult.Status.FAILED;
        boolean own = index.checkAt(node.getUniqueId()) != null;
        String caseName = current != null
                        && node.isTest()
                        && (!own || node.getLegacyReportingName().endsWith("]"))
                ? node.getDisplayName()
                : "";
        TestFailure failure =
                FailureCapture.of(caseName, failed ? result.getThrowable().orElseGet(AssertionError::new) : null);
        CheckTally check = current;
        if (check == null) {
            containerFinished(containers.pop(), failure);
        } else {
            check.allow(TimeLimits.takeAllowed());
            if (failure != null) {
                check.fail(failure, streams.take());
                StepRecorder.testFailed();
            } else if (result.getStatus() == TestExecutionResult.Status.ABORTED) {
                check.abort();
            } else if (node.isTest()) {
                check.pass();
            }
        }
        if (failure != null && TestProgress.SPOILING.contains(failure.cause().ending())) {
            settle(check == null ? List.of() : List.of(check), failure);
            parent.accept(progress(TestProgress.State.SPOILT));
        } else if (check == null || own) {
            current = null;
            if (check != null) {
                nodeFinished(check);
            }
            parent.accept(progress(TestProgress.State.RUNS_ON));
        }
    }

    private void nodeFinished(CheckTally check) {
        check.nodeFinished();
        last = check.hasRun() ? check : last;
        if (check.isFinished()) {
            finished.add(check.outcome());
        }
    }

    /** A failed set-up fails the tests that waited for it. A failed tear-down has none waiting, and fails the last. */
    private void containerFinished(String container, @Nullable TestFailure failure) {
        List<CheckTally> waiting = index.waitingIn(container);
        CheckTally before = last;
        if (failure != null && waiting.isEmpty() && before != null && index.holds(container, before)) {
            settle(List.of(before), failure);
        } else if (failure == null && TestPlanIndex.isClassTemplate(container)) {
            waiting.stream().filter(CheckTally::hasRun).forEach(check -> {
                check.finish();
                finished.add(check.outcome());
            });
        } else if (failure != null || containers.isEmpty()) {
            settle(waiting, failure);
        }
    }

    /** @param failure null if they were not run */
    private void settle(List<CheckTally> checks, @Nullable TestFailure failure) {
        byte[] printed = streams.take();
        for (CheckTally check : checks) {
            if (failure == null) {
                check.abort();
            } else {
                check.fail(failure, printed);
            }
            check.finish();
            finished.add(check.outcome());
        }
    }

    private List<CheckTally> atStake() {
        CheckTally check = current;
        return check != null
                ? List.of(check)
                : containers.isEmpty() ? List.of() : index.waitingIn(containers.getFirst());
    }

    private TestProgress progress(TestProgress.State state) {
        TestProgress progress = new TestProgress(
                List.copyOf(finished), atStake().stream().map(CheckTally::id).toList(), state, CoverageProbes.passed());
        finished.clear();
        return progress;
    }
}
