package qilab.grader.compile;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import qilab.grader.compile.javac.Javac;

/**
 * A helper JVM. One thread reads requests and halts the JVM when they end, one runs javac, and the main thread watches
 * the CPU time and replies. So neither the limit nor the parent's death waits for javac.
 */
final class CompilerMain {
    /** Several times what javac has on a command line, so that whatever compiles there compiles here. */
    private static final long STACK_BYTES = 8 << 20;

    private static final long WATCH_MILLIS = 100;

    /** More than ordinary submissions ever make the heap grow to. */
    private static final long ROOMY_HEAP_BYTES = 48 << 20;

    private final BlockingQueue<CompileRequest> requests = new LinkedBlockingQueue<>();
    private final Map<Integer, Javac> compilers = new HashMap<>();
    private final CompilerMessages parent;
    private final ExecutorService javacThread =
            Executors.newSingleThreadExecutor(work -> new Thread(null, work, "javac", STACK_BYTES));

    private CompilerMain(CompilerMessages parent) {
        this.parent = parent;
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        CompilerMain helper = new CompilerMain(
                new CompilerMessages(new FileInputStream(FileDescriptor.in), new FileOutputStream(FileDescriptor.out)));
        Thread reader = new Thread(helper::readRequests, "requests");
        reader.setDaemon(true);
        reader.start();
        // Standard output carries the replies, and nobody empties the pipe behind standard error.
        PrintStream nowhere = new PrintStream(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8);
        System.setOut(nowhere);
        System.setErr(nowhere);
        try {
            helper.serve();
        } finally {
            Runtime.getRuntime().halt(1);
        }
    }

    /** Answers requests as a helper does, with nobody listening. */
    static void rehearse(List<CompileRequest> requests) throws IOException, InterruptedException {
        ByteArrayOutputStream sent = new ByteArrayOutputStream();
        for (CompileRequest request : requests) {
            new CompilerMessages(InputStream.nullInputStream(), sent).send(CompileRequest.class, request);
        }
        CompilerMain helper = new CompilerMain(
                new CompilerMessages(new ByteArrayInputStream(sent.toByteArray()), OutputStream.nullOutputStream()));
        try {
            for (int left = requests.size(); left > 0; left--) {
                helper.answer(helper.parent.receive(CompileRequest.class));
            }
        } finally {
            helper.javacThread.shutdown();
        }
    }

    private void readRequests() {
        try {
            while (true) {
                requests.add(parent.receive(CompileRequest.class));
            }
        } catch (IOException parentHasGone) {
            Runtime.getRuntime().halt(0);
        } finally {
            Runtime.getRuntime().halt(1);
        }
    }

    private void serve() throws IOException, InterruptedException {
        // Opening the library overlaps with the parent's reading of the first submission.
        Javac usual = javac(WarmUpSources.usual());
        if (requests.isEmpty()) {
            CompileSteps.run(usual, WarmUpSources.usual());
        }
        long roomy = ROOMY_HEAP_BYTES;
        while (true) {
            answer(requests.take());
            for (Javac javac : compilers.values()) {
                javac.jars().trim();
            }
            if (Runtime.getRuntime().totalMemory() > roomy) {
                System.gc();
                // A job's library may stay in the heap, and collecting again would win nothing.
                roomy = Math.max(ROOMY_HEAP_BYTES, Runtime.getRuntime().totalMemory());
            }
        }
    }

    private Javac javac(CompileRequest request) {
        return compilers.computeIfAbsent(request.level(), level -> new Javac(level));
    }

    private void answer(CompileRequest request) throws IOException, InterruptedException {
        Javac javac = javac(request);
        long deadline = cpuNanos() + request.cpuNanos();
        long takingLong = deadline - request.cpuNanos() * 4 / 5;
        Future<Object> work = javacThread.submit(() -> work(javac, request));
        try {
            while (!isDoneSoon(work)) {
                if (cpuNanos() > takingLong) {
                    takingLong = Long.MAX_VALUE;
                    parent.send(CompileStatus.class, CompileStatus.TAKING_LONG);
                }
                if (cpuNanos() > deadline) {
                    parent.send(CompileStatus.class, CompileStatus.OUT_OF_TIME);
                    return;
                }
            }
            Object answer = work.get();
            parent.send(CompileStatus.class, CompileStatus.DONE);
            if (request instanceof CompileRequest.OfJob other) {
                reply(other.job().answerType(), answer);
            } else if (answer instanceof CompiledTests tests) {
                parent.send(CompiledTests.class, tests);
            } else {
                parent.send(Compilation.class, (Compilation) answer);
            }
        } catch (ExecutionException | OutOfMemoryError e) {
            Throwable cause = e instanceof ExecutionException && e.getCause() != null ? e.getCause() : e;
            CompileStatus outcome = CompileStatus.of(cause);
            parent.send(CompileStatus.class, outcome);
            if (outcome == CompileStatus.FAULT) {
                parent.send(
                        String.class,
                        cause + " at "
                                + Stream.of(cause.getStackTrace()).limit(4).toList());
            }
        }
    }

    private static Object work(Javac javac, CompileRequest request) {
        if (request instanceof CompileRequest.OfJob other) {
            return other.job().run();
        }
        return request instanceof CompileRequest.OfTests tests
                ? new TestCompileSteps(javac, tests).run()
                : CompileSteps.run(javac, (CompileRequest.OfSubmission) request);
    }

    private <T> void reply(Class<T> type, Object answer) throws IOException {
        parent.send(type, type.cast(answer));
    }

    private static boolean isDoneSoon(Future<?> work) throws ExecutionException, InterruptedException {
        try {
            work.get(WATCH_MILLIS, TimeUnit.MILLISECONDS);
            return true;
        } catch (TimeoutException notYet) {
            return false;
        }
    }

    /** Of the whole process, since a source can also make the garbage collector spin. */
    private static long cpuNanos() {
        return ProcessHandle.current()
                .info()
                .totalCpuDuration()
                .orElse(Duration.ZERO)
                .toNanos();
    }
}
