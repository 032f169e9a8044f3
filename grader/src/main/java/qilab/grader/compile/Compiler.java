package qilab.grader.compile;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.stream.Stream;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;
import qilab.grader.cache.Cache;
import qilab.grader.cache.RunningJar;
import qilab.grader.cache.TestLibraries;
import qilab.grader.compile.select.ExpectedClasses;
import qilab.grader.course.CourseFile;
import qilab.grader.course.Exercise;
import qilab.grader.course.JavaLevel;
import qilab.grader.feedback.Source;
import qilab.grader.feedback.Text;
import qilab.grader.feedback.UsageException;
import qilab.grader.sandbox.ClassArchive;
import qilab.grader.sandbox.TurnAllowance;

/**
 * Compiles submissions in helper JVMs, which start on demand and stay warm. Any number of threads may share it.
 *
 * <p>Whatever a source does to javac ends in a {@link Compilation}. Our own faults are an
 * {@link IllegalStateException} whose message is a sentence for the user.
 */
public final class Compiler implements AutoCloseable {
    private static final Duration CPU_LIMIT = Duration.ofSeconds(10);

    /** By then a server has served its first submission, and a single command has closed the compiler. */
    private static final Duration ARCHIVE_DELAY = Duration.ofSeconds(10);

    /** Tests are longer than most submissions, and may have to be compiled several times. */
    private static final int TESTS_CPU_FACTOR = 3;

    /** A job may have to load a library first. */
    private static final int JOB_CPU_FACTOR = 2;

    private final Cache cache;
    private final CompiledTestsCache compiledTests;
    private final Map<Exercise, ExerciseNames> names = Collections.synchronizedMap(new WeakHashMap<>());
    private final Duration cpuLimit;
    private final Semaphore turns;
    private final Set<CompilerProcess> helpers = new HashSet<>();

    /** The last one used comes first, since it is the warmest. */
    private final Deque<CompilerProcess> idle = new ArrayDeque<>();

    private boolean closed;
    private @Nullable ClassArchive missingArchive;

    /** @param parallel the most helpers that run at once */
    public Compiler(Cache cache, int parallel) {
        this(cache, parallel, CPU_LIMIT);
    }

    /** @param cpuLimit the CPU time that one submission may take to compile */
    public Compiler(Cache cache, int parallel, Duration cpuLimit) {
        if (parallel < 1) {
            throw new IllegalArgumentException("At least one compiler must be allowed to run, not " + parallel + ".");
        }
        this.cache = cache;
        this.compiledTests = new CompiledTestsCache(cache);
        this.cpuLimit = cpuLimit;
        this.turns = new Semaphore(parallel, true);
    }

    /** Starts a helper, unless there is one, and returns without waiting for it. */
    public synchronized void start() {
        if (helpers.isEmpty()) {
            idle.push(launch());
        }
    }

    /** Compiles with no skeleton to go by, as suits a course's own sources. */
    public Compilation compile(String className, List<Source> sources, List<Source> given) {
        return compile(className, sources, given, List.of());
    }

    /**
     * Compiles the exercise's class and what it refers to.
     *
     * @param given the exercise's own code, which replaces any copies of it among the sources
     * @param skeleton never compiled: it tells which class is the answer when none has the right name
     */
    public Compilation compile(String className, List<Source> sources, List<Source> given, List<Source> skeleton) {
        return compile(new CompileRequest.OfSubmission(
                className,
                sources,
                given,
                skeleton,
                ExpectedClasses.NONE,
                List.of(),
                List.of(),
                List.of(),
                JavaLevel.OF_JDK.number(),
                cpuLimit.toNanos()));
    }

    /**
     * Compiles the classes that the exercise expects and what they refer to, with no sight of its tests.
     *
     * @throws UsageException if one of its libraries is no jar
     */
    public Compilation compile(Exercise exercise, List<Source> sources) {
        return compile(
                exercise,
                sources,
                names.computeIfAbsent(exercise, ExerciseNames::of).checked());
    }

    /** As {@link #compile(Exercise, List)}, but main is what matters, so no error in it is set aside. */
    public Compilation compileToRun(Exercise exercise, List<Source> sources) {
        return compile(exercise, sources, List.of());
    }

    private Compilation compile(Exercise exercise, List<Source> sources, List<String> checked) {
        StudentTestFiles files = new StudentTestFiles(exercise);
        Compilation compilation = compile(new CompileRequest.OfSubmission(
                exercise.className(),
                files.withoutTests(sources),
                exercise.given(),
                files.withoutTests(exercise.skeleton()),
                names.computeIfAbsent(exercise, ExerciseNames::of).expected(),
                checked,
                jars(exercise.environment().libraries()),
                jars(exercise.solution().tests().libraries()),
                exercise.java().number(),
                cpuLimit.toNanos()));
        return compilation instanceof Compilation.Failed failed
                ? new Compilation.Failed(
                        failed.problems(),
                        Stream.concat(failed.notes().stream(), files.testsInsideTheAnswer(sources))
                                .toList())
                : compilation;
    }

    private Compilation compile(CompileRequest.OfSubmission request) {
        return ask(request, Compilation.class, CompileSteps::rejected);
    }

    /**
     * Compiles the exercise's ordinary tests against a submission. Submissions with the same signatures and constants
     * get the same instance.
     *
     * @throws UsageException if the submission is the reference itself, and the tests do not compile against it
     */
    public CompiledTests compileTests(Exercise exercise, Program submission, Program reference) {
        ExerciseNames known = names.computeIfAbsent(exercise, ExerciseNames::of);
        boolean isReference = submission.equals(reference);
        return compiledTests.get(known, submission, isReference, () -> {
            List<String> libraries =
                    new ArrayList<>(List.of(TestLibraries.jar(cache).toString()));
            libraries.addAll(jars(exercise.solution().tests().libraries()));
            libraries.addAll(jars(exercise.environment().libraries()));
            CompiledTests compiled = ask(
                    new CompileRequest.OfTests(
                            known.tests(),
                            submission.classes(),
                            reference.classes(),
                            isReference,
                            true,
                            libraries,
                            exercise.java().number(),
                            TESTS_CPU_FACTOR * cpuLimit.toNanos()),
                    CompiledTests.class,
                    reason -> CompiledTests.none(known.tests(), reason));
            if (isReference && !compiled.uncompiled().isEmpty()) {
                CompiledTests.Uncompiled error = compiled.uncompiled().get(0);
                throw new UsageException(Text.tr(
                        "solutions/{0}/tests/{1}: the tests do not compile with the reference: {2}",
                        exercise.id(),
                        error.line() > 0 ? error.file() + ":" + error.line() : error.file(),
                        error.message()));
            }
            return compiled;
        });
    }

    /** Runs a job in a helper. Empty if it ran out of CPU time, memory or stack. */
    public <T> Optional<T> run(Exercise exercise, HelperJob<T> job) {
        CompileRequest request =
                new CompileRequest.OfJob(job, exercise.java().number(), JOB_CPU_FACTOR * cpuLimit.toNanos());
        return Optional.ofNullable(ask(request, job.answerType(), reason -> null));
    }

    /**
     * Compiles a student's own tests. Their errors are in javac's words, which may tell what the program declares.
     *
     * @param answer the student's
     * @param program the one that they are to run on
     */
    public CompiledTests compileStudentTests(Exercise exercise, List<Source> tests, Program answer, Program program) {
        WrittenNames names = new WrittenNames(exercise, tests, answer, program);
        Map<String, byte[]> classes = names.asWritten();
        List<String> libraries =
                new ArrayList<>(List.of(TestLibraries.jar(cache).toString()));
        libraries.addAll(jars(exercise.environment().libraries()));
        CompiledTests compiled = ask(
                new CompileRequest.OfTests(
                        tests,
                        classes,
                        classes,
                        false,
                        false,
                        libraries,
                        exercise.java().number(),
                        cpuLimit.toNanos()),
                CompiledTests.class,
                reason -> CompiledTests.none(tests, reason));
        return new CompiledTests(names.asGraded(compiled.classes()), compiled.uncompiled(), compiled.lostClasses());
    }

    /** Copies in the cache, since a course may lie inside a jar or be edited while a helper has its libraries open. */
    private List<String> jars(List<CourseFile> libraries) {
        return libraries.stream()
                .map(library -> cache.file("library-" + library.digest() + ".jar", file -> copyJar(library, file))
                        .toString())
                .toList();
    }

    private static void copyJar(CourseFile library, Path file) throws IOException {
        Files.write(file, library.bytes());
        try {
            new ZipFile(file.toFile()).close();
        } catch (ZipException e) {
            throw new UsageException(Text.tr(
                    "{0} cannot be read as a jar ({1}).", library.pathInCourse(), String.valueOf(e.getMessage())));
        }
    }

    private <T> T ask(CompileRequest request, Class<T> answerType, Function<Text, T> stopped) {
        TurnAllowance.current().requireGoingOn();
        try {
            turns.acquire();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException("Interrupted while waiting for the compiler.", e);
        }
        try {
            return askInTurn(request, answerType, stopped);
        } finally {
            turns.release();
        }
    }

    /** A helper may have died unnoticed at any time since it started, so only a new one's death is reported. */
    private <T> T askInTurn(CompileRequest request, Class<T> answerType, Function<Text, T> stopped) {
        while (true) {
            CompilerProcess helper;
            boolean isNew;
            synchronized (this) {
                isNew = idle.isEmpty();
                helper = isNew ? launch() : idle.pop();
            }
            try {
                return helper.ask(request, answerType, stopped);
            } catch (IOException e) {
                if (isNew) {
                    throw new IllegalStateException("The compiler's JVM stopped (" + e.getMessage() + ").", e);
                }
            } finally {
                giveBack(helper);
            }
        }
    }

    private synchronized CompilerProcess launch() {
        if (closed) {
            throw new IllegalStateException("The compiler has been closed.");
        }
        NoCompilerException.ruleOut();
        Optional<ClassArchive> archive = archive();
        Optional<Path> file = archive.flatMap(ClassArchive::find);
        CompilerProcess helper = CompilerProcess.start(cache, file);
        helpers.add(helper);
        if (archive.isPresent() && file.isEmpty()) {
            missingArchive = archive.get();
            CompletableFuture.delayedExecutor(ARCHIVE_DELAY.toSeconds(), TimeUnit.SECONDS)
                    .execute(this::orderArchive);
        }
        return helper;
    }

    private Optional<ClassArchive> archive() {
        // The JVM would take such a path for a list of archives.
        if (cache.root().toString().contains(File.pathSeparator)) {
            return Optional.empty();
        }
        List<Path> classPath = Stream.of(RunningJar.classPath().split(File.pathSeparator, -1))
                .map(entry -> Path.of(entry).toAbsolutePath())
                .toList();
        return ClassArchive.in(
                cache, "compiler", classPath, CompilerProcess.flags(cache), List.of(WarmUpSources.class.getName()));
    }

    private synchronized void orderArchive() {
        if (missingArchive != null) {
            missingArchive.order();
            missingArchive = null;
        }
    }

    private synchronized void giveBack(CompilerProcess helper) {
        if (helper.isClosed()) {
            helpers.remove(helper);
        } else {
            idle.push(helper);
        }
    }

    /** Kills every helper. A compilation that is under way ends in an {@link IllegalStateException}. */
    @Override
    public synchronized void close() {
        closed = true;
        helpers.forEach(CompilerProcess::close);
        helpers.clear();
        idle.clear();
        orderArchive();
    }
}
