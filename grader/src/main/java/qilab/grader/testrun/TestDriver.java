package qilab.grader.testrun;

import java.time.Duration;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import qilab.grader.course.CourseFile;
import qilab.grader.course.Permission;
import qilab.grader.proxy.GuardedProgram;
import qilab.grader.sandbox.Sandbox;
import qilab.grader.sandbox.Worker;
import qilab.grader.sandbox.WorkerAnswer;
import qilab.grader.sandbox.WorkerFault;
import qilab.grader.sandbox.WorkerKind;
import qilab.grader.wire.Delivery;
import qilab.grader.wire.FrameWriter;
import qilab.grader.wire.MalformedException;
import qilab.grader.wire.Protocol;
import qilab.grader.wire.TestProgress;
import qilab.grader.wire.TestRequest;

/**
 * Runs one submission's tests. When a test costs its worker, by an endless loop, an exit or a full heap, a new worker goes
 * on with the tests that remain.
 */
public final class TestDriver implements AutoCloseable {
    /** Stands for a test where a worker was lost before any had run. */
    private static final String NO_TEST = "";

    private final Sandbox sandbox;
    private final TestClasses tests;
    private final Set<String> known;
    private final Allowance allowance;
    private final WorkerKind kind;
    private final BitSet probes = new BitSet();
    private GuardedProgram program;
    private boolean delivered;
    private @Nullable Worker worker;
    private Duration spent = Duration.ZERO;

    /** Why a worker runs no more tests. */
    private enum Stop {
        ALL_RUN,
        ENOUGH,
        WORKER_LOST
    }

    /** The time that a step of the run may take. */
    @FunctionalInterface
    public interface Allowance {
        /** @param checks those that depend on the step; none before the tests are known */
        Duration of(List<String> checks, Duration spentSoFar);
    }

    /** @param known the ids of the checks, as far as they are known */
    public TestDriver(
            Sandbox sandbox,
            WorkerKind kind,
            GuardedProgram program,
            TestClasses tests,
            Set<String> known,
            Allowance allowance) {
        this.sandbox = sandbox;
        this.program = program;
        this.tests = tests;
        this.known = known;
        this.allowance = allowance;
        this.kind = kind;
    }

    /** Has the next runs test another program, in the same worker if that is still sound. */
    public void switchTo(GuardedProgram other) {
        delivered = false;
        program = other;
    }

    /** The coverage probes that the runs have passed, but for those of a test that cost its worker. */
    public BitSet probes() {
        return (BitSet) probes.clone();
    }

    /**
     * One run, which starts with fresh static state.
     *
     * @param enough whether a check's end makes the rest needless
     * @return by id, in the order of their ends
     */
    public Map<String, TestEnd> run(Set<String> skipped, BiPredicate<String, TestEnd> enough) {
        if (program.environment().allows(Permission.THREADS)) {
            // The last run's threads would go on.
            discard();
        }
        Map<String, TestEnd> ends = new LinkedHashMap<>();
        runAll(tests.roots(), skipped, ends, enough);
        // JUnit 4 calls the submission while it makes a class's cases, and JUnit 5 refuses all classes for the sake of
        // one.
        // One class at a time shows whose fault it was.
        if (ends.remove(NO_TEST) != null
                || ends.values().removeIf(end -> end.refusalOfJunit().isPresent())) {
            for (String root : tests.roots()) {
                Stop stop = runAll(List.of(root), skipped, ends, enough);
                TestEnd lost = ends.remove(NO_TEST);
                if (lost != null) {
                    idsOf(root).forEach(id -> ends.putIfAbsent(id, lost));
                } else if (stop == Stop.ENOUGH) {
                    break;
                }
            }
        }
        return ends;
    }

    private Stop runAll(
            List<String> roots, Set<String> skipped, Map<String, TestEnd> ends, BiPredicate<String, TestEnd> enough) {
        while (true) {
            int before = ends.size();
            Stop stop = inOneWorker(roots, skipped, ends, enough);
            if (stop != Stop.WORKER_LOST || ends.size() == before || ends.containsKey(NO_TEST)) {
                return stop;
            }
        }
    }

    @Override
    public void close() {
        discard();
        sandbox.replenish(kind);
    }

    private Stop inOneWorker(
            List<String> roots, Set<String> skipped, Map<String, TestEnd> ends, BiPredicate<String, TestEnd> enough) {
        Worker running = worker == null ? sandbox.take(kind).recordingFor(program.recording()) : worker;
        List<FrameWriter> frames = start(
                worker == null || !delivered,
                roots,
                Stream.concat(skipped.stream(), ends.keySet().stream()).toList());
        worker = running;
        delivered = true;
        Map<String, Duration> demands = new HashMap<>();
        String last = NO_TEST;
        for (List<String> next = List.of(); ; frames = List.of(new FrameWriter(Protocol.GO_ON))) {
            Duration limit = allowance.of(next, spent);
            running.allow(limit);
            WorkerAnswer answer = running.ask(frames);
            spent = spent.plus(running.demand());
            next.forEach(id -> demands.merge(id, running.demand(), Duration::plus));
            TestProgress progress = progressIn(answer);
            Map<String, TestEnd> news = new LinkedHashMap<>();
            if (progress == null) {
                // With no test waiting it was a tear-down, which fails the last test, as it does when it throws.
                (next.isEmpty() ? List.of(last) : next).forEach(id -> news.put(id, new TestEnd.Lost(answer, limit)));
            } else {
                probes.or(progress.probes());
                progress.finished()
                        .forEach(outcome -> news.put(
                                outcome.id(),
                                new TestEnd.Reported(outcome, demands.getOrDefault(outcome.id(), Duration.ZERO))));
            }
            ends.putAll(news);
            last = news.keySet().stream()
                    .filter(id -> !(news.get(id) instanceof TestEnd.Reported end)
                            || end.failed()
                            || end.outcome().passed() > 0)
                    .reduce(last, (earlier, later) -> later);
            if (progress != null && progress.state() == TestProgress.State.DONE) {
                return Stop.ALL_RUN;
            }
            boolean needless = news.entrySet().stream().anyMatch(end -> enough.test(end.getKey(), end.getValue()));
            if (needless || progress == null || progress.state() == TestProgress.State.SPOILT) {
                discard();
                return needless ? Stop.ENOUGH : Stop.WORKER_LOST;
            }
            next = progress.next();
        }
    }

    private static @Nullable TestProgress progressIn(WorkerAnswer answer) {
        try {
            return answer instanceof WorkerAnswer.Reply reply ? TestProgress.read(reply.body()) : null;
        } catch (MalformedException e) {
            throw new WorkerFault("The tests' worker sent " + e.getMessage(), e);
        }
    }

    private List<FrameWriter> start(boolean withFiles, List<String> classes, List<String> skipped) {
        List<FrameWriter> frames = new ArrayList<>();
        if (withFiles) {
            Map<String, byte[]> all = new HashMap<>(program.classes());
            tests.classes().forEach((name, bytes) -> {
                if (all.put(name, bytes) != null) {
                    throw new IllegalStateException("The submission and the tests both have a class " + name + ".");
                }
            });
            frames.addAll(Delivery.CLASS.frames(all));
            frames.addAll(Delivery.TEST_RESOURCE.frames(CourseFile.contents(tests.resources())));
            frames.addAll(program.surroundings());
        }
        // JUnit 4 makes a class's cases even if none is to run, and that may call the submission with hidden inputs.
        List<String> roots = classes.stream()
                .filter(root -> idsOf(root).isEmpty() || !skipped.containsAll(idsOf(root)))
                .toList();
        frames.add(program.reset(true, kind.blind()));
        frames.add(new TestRequest(
                        roots,
                        skipped,
                        tests.settings(),
                        tests.withJunit4(),
                        program.environment().allows(Permission.FILES))
                .frame());
        return frames;
    }

    private List<String> idsOf(String root) {
        String start = root.replaceFirst(".*\\.", "").replace('$', '.') + ".";
        return known.stream().filter(id -> id.startsWith(start)).toList();
    }

    private void discard() {
        if (worker != null) {
            worker.close();
            worker = null;
        }
    }
}
