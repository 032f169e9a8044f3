package qilab.grader.compile;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import qilab.grader.cache.Cache;
import qilab.grader.compile.javac.JavaLibrary;
import qilab.grader.feedback.Text;
import qilab.grader.sandbox.ChildJvm;
import qilab.grader.sandbox.TurnAllowance;

/** One helper JVM, seen from outside. It serves one thread at a time, and is closed by anything but a normal reply. */
final class CompilerProcess implements AutoCloseable {
    private static final List<String> FLAGS = List.of(
            "-Xms32m",
            "-Xmx" + CompileStatus.HEAP_MIB + "m",
            "-Xmn16m",
            // What one large submission made the heap grow by is given back at once.
            "-XX:MinHeapFreeRatio=20",
            "-XX:MaxHeapFreeRatio=40",
            "-XX:-ShrinkHeapInSteps",
            // javac throws an exception for each overload that does not fit, from deep in its stack.
            "-XX:MaxJavaStackTraceDepth=8",
            // The optimising JIT would take many seconds of a core, and much memory, to win a few milliseconds.
            "-XX:TieredStopAtLevel=1");

    /** A helper limits its own CPU time. This only ends the wait for one that gets no CPU at all. */
    private static final Duration BACKSTOP = Duration.ofMinutes(5);

    private final ChildJvm jvm;
    private final CompilerMessages helper;
    private volatile boolean closed;

    private CompilerProcess(ChildJvm jvm) {
        this.jvm = jvm;
        this.helper = new CompilerMessages(jvm.replies(), jvm.requests());
    }

    static List<String> flags(Cache cache) {
        List<String> flags = new ArrayList<>(FLAGS);
        flags.addAll(JavaLibrary.jvmFlags());
        flags.add("-Djava.io.tmpdir=" + cache.root());
        return flags;
    }

    static CompilerProcess start(Cache cache, Optional<Path> archive) {
        List<String> flags = flags(cache);
        archive.ifPresent(file -> flags.add("-XX:SharedArchiveFile=" + file));
        try {
            return new CompilerProcess(ChildJvm.helper(CompilerMain.class, flags));
        } catch (IOException e) {
            throw new IllegalStateException("Cannot start a JVM for the compiler (" + e.getMessage() + ").", e);
        }
    }

    /**
     * @param stopped makes the answer from the reason why the helper gave up
     * @throws IOException if the JVM has died, with its last words
     */
    <T> T ask(CompileRequest request, Class<T> answerType, Function<Text, T> stopped) throws IOException {
        CompletableFuture<Boolean> answered = new CompletableFuture<>();
        CompletableFuture<Void> backstop = answered.completeOnTimeout(false, BACKSTOP.toSeconds(), TimeUnit.SECONDS)
                .thenAccept(this::closeUnless);
        boolean reusable = false;
        try {
            helper.send(CompileRequest.class, request);
            CompileStatus outcome = helper.receive(CompileStatus.class);
            if (outcome == CompileStatus.TAKING_LONG) {
                TurnAllowance.current().outgrow();
                outcome = helper.receive(CompileStatus.class);
            }
            if (outcome == CompileStatus.FAULT) {
                throw new IllegalStateException(
                        "The compiler failed through a fault in qilab: " + helper.receive(String.class));
            }
            if (outcome != CompileStatus.DONE) {
                return stopped.apply(outcome.reason(Duration.ofNanos(request.cpuNanos())));
            }
            T answer = helper.receive(answerType);
            reusable = true;
            return answer;
        } catch (IOException e) {
            if (answered.isDone()) {
                throw new IllegalStateException(
                        "The compiler gave no answer in " + BACKSTOP.toMinutes() + " minutes: the machine is too busy.",
                        e);
            }
            throw new IOException(jvm.lastWords(), e);
        } finally {
            answered.complete(reusable);
            backstop.join();
        }
    }

    private void closeUnless(boolean reusable) {
        if (!reusable) {
            close();
        }
    }

    boolean isClosed() {
        return closed;
    }

    @Override
    public void close() {
        closed = true;
        jvm.close();
    }
}
