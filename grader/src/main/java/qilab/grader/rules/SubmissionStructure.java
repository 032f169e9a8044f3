package qilab.grader.rules;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaCodeUnit;
import com.tngtech.archunit.lang.ArchRule;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import qilab.grader.cache.Cache;
import qilab.grader.check.Activity;
import qilab.grader.check.Structure;
import qilab.grader.compile.Program;
import qilab.grader.guard.Inspection;
import qilab.grader.instrument.Instrumenter;
import qilab.grader.instrument.WatchLegend;
import qilab.grader.proxy.WorkerSession;

/** One submission's {@link Structure}. Nothing is worked out until a check asks for it. */
public final class SubmissionStructure implements Structure {
    private final Program program;
    private final Inspection inspection;
    private final WorkerSession session;
    private final Cache cache;
    private @Nullable ClassModel model;

    public SubmissionStructure(Program program, Inspection inspection, WorkerSession session, Cache cache) {
        this.program = program;
        this.inspection = inspection;
        this.session = session;
        this.cache = cache;
    }

    /** Does the work while another thread reads the classes, since the first checks mostly wait for the worker. */
    public <T> T readingAhead(Supplier<T> work) {
        // If it fails, the check that needs the classes tries again and meets the same failure.
        CompletableFuture<Void> reading =
                CompletableFuture.runAsync(this::model).exceptionally(failure -> null);
        try {
            return work.get();
        } finally {
            reading.join();
        }
    }

    @Override
    public Activity watch(Runnable calls, String... methods) {
        WatchLegend legend = new WatchLegend(List.of(methods));
        Map<String, byte[]> watched = inspection.confine(new Instrumenter(program, legend).classes());
        return legend.read(session.watching(watched, calls));
    }

    @Override
    public List<WrittenLoop> writtenLoops(String method) {
        return new LoopOutline(program).from(method);
    }

    @Override
    public JavaClasses classes() {
        return model().classes();
    }

    @Override
    public Set<JavaCodeUnit> reachedFrom(String method) {
        return model().reachedFrom(method);
    }

    @Override
    public List<Breach> breaches(ArchRule rule) {
        return model().breaches(rule);
    }

    @Override
    public void assertCalls(String method, String... callees) {
        Stream.of(callees).forEach(callee -> new CallRules(model()).require(method, callee));
    }

    @Override
    public void assertNeverCalls(String method, String... callees) {
        Stream.of(callees).forEach(callee -> new CallRules(model()).forbid(method, callee));
    }

    private synchronized ClassModel model() {
        if (model == null) {
            model = new ClassModel(program, session.roles().className(), cache);
        }
        return model;
    }
}
