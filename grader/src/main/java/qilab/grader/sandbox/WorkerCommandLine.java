package qilab.grader.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;
import qilab.grader.cache.Cache;
import qilab.grader.cache.TestLibraries;
import qilab.grader.course.CourseFile;

/** The command line of a worker. Its files are named relative to its working folder, whose path may be anything. */
final class WorkerCommandLine {
    private static final int WORKERS_BEFORE_ARCHIVING = 8;
    private static final int JUNIT_WORKERS_BEFORE_ARCHIVING = 2;
    private static final String MAIN = "qilab.grader.worker.WorkerMain";
    private static final String REHEARSAL = "qilab.grader.worker.WorkerWarmUp";

    private static final List<String> FLAGS = List.of(
            "-Xss4m",
            "-Xms16m",
            "-XX:MaxMetaspaceSize=96m",
            "-XX:MaxDirectMemorySize=16m",
            "-XX:ReservedCodeCacheSize=48m",
            // An exception keeps its frames however often it is thrown, and a tight loop can be asked where it is.
            "-XX:-OmitStackTraceInFastThrow",
            "-XX:+UseCountedLoopSafepoints",
            "-XX:LoopStripMiningIter=1000",
            // Compiling a method takes as long as interpreting it about a thousand times.
            "-XX:Tier3InvocationThreshold=1000",
            "-XX:Tier3MinInvocationThreshold=300",
            "-XX:Tier3CompileThreshold=4000",
            "-XX:Tier3BackEdgeThreshold=15000",
            // The optimising JIT costs more than it saves on all but the hottest code, so it starts far later.
            "-XX:Tier4InvocationThreshold=100000",
            "-XX:Tier4MinInvocationThreshold=600",
            "-XX:Tier4CompileThreshold=400000",
            "-XX:Tier4BackEdgeThreshold=1500000",
            // Generating a faster way to call a method costs more than it saves.
            "-Dsun.reflect.inflationThreshold=2147483647",
            "-Djdk.reflect.useNativeAccessorOnly=true",
            // The common pool is the same on every machine, and what its threads start is counted.
            "-Djava.util.concurrent.ForkJoinPool.common.parallelism=8",
            "-Djava.util.concurrent.ForkJoinPool.common.threadFactory=qilab.grader.worker.hook.SubmissionThreads$CommonPoolFactory",
            "-Djava.awt.headless=true",
            "-Dline.separator=\n");

    /** JUnit's start calls hundreds of methods a few thousand times, and then hardly again. */
    private static final List<String> WITH_JUNIT = List.of(
            "-XX:Tier3InvocationThreshold=8000",
            "-XX:Tier3MinInvocationThreshold=4000",
            "-XX:Tier3CompileThreshold=40000");

    private static final List<String> BLIND =
            List.of("-XX:-StackTraceInThrowable", "-XX:-ShowCodeDetailsInExceptionMessages", "-Dqilab.blind=true");

    private final Cache cache;
    private byte @Nullable [] jarBytes;
    private String name = "";
    private final Map<Boolean, Integer> missed = new HashMap<>();

    WorkerCommandLine(Cache cache) {
        this.cache = cache;
    }

    ProcessBuilder build(WorkerKind kind, WorkerFolder folder, @Nullable Bubblewrap around) throws IOException {
        List<Path> classPath = new ArrayList<>(List.of(jar()));
        if (kind.withJunit()) {
            classPath.add(TestLibraries.jar(cache));
        }
        List<String> arguments = new ArrayList<>(ChildJvm.QUIET);
        arguments.addAll(FLAGS);
        if (kind.withJunit()) {
            arguments.addAll(WITH_JUNIT);
        }
        if (kind.blind()) {
            arguments.addAll(BLIND);
        }
        Optional<Path> archive = archive(classPath, kind.withJunit());
        archive.ifPresent(file -> arguments.add("-XX:SharedArchiveFile=" + relative(file)));
        for (CourseFile library : kind.libraries()) {
            Path jar = cache.file("library-" + library.digest() + ".jar", file -> Files.write(file, library.bytes()));
            classPath.add(jar);
            // Mockito would attach this agent itself, by starting another process.
            if (library.path().contains("byte-buddy-agent")) {
                arguments.add("-javaagent:" + relative(jar));
            }
        }
        arguments.addAll(List.of(
                "-Djava.io.tmpdir=" + folder.temporary(), "-Dqilab.private=true", "-Xmx" + kind.heapMiB() + "m"));
        arguments.addAll(List.of(
                "-cp",
                classPath.stream().map(WorkerCommandLine::relative).collect(Collectors.joining(File.pathSeparator))));
        arguments.addAll(main(MAIN, kind.withJunit()));
        List<Path> files = Stream.concat(classPath.stream(), archive.stream()).toList();
        List<String> command =
                new ArrayList<>(around == null ? List.of(ChildJvm.java().toString()) : around.java(files));
        command.addAll(arguments);
        ProcessBuilder builder =
                new ProcessBuilder(command).directory((around == null ? folder.work() : cache.root()).toFile());
        if (System.getProperty("os.name").startsWith("Linux")
                && !"UTF-8".equals(System.getProperty("native.encoding"))) {
            builder.environment().put("LC_ALL", ChildJvm.UTF8_LOCALE);
        }
        return builder;
    }

    private static String relative(Path inCache) {
        return WorkerFolder.TO_CACHE.resolve(inCache.getFileName()).toString();
    }

    private static List<String> main(String name, boolean withJunit) {
        return withJunit ? List.of(name, "junit") : List.of(name);
    }

    /** A process that starts a few workers would not live to use an archive that it made. */
    private Optional<Path> archive(List<Path> classPath, boolean withJunit) {
        Optional<ClassArchive> archive = ClassArchive.in(
                cache,
                withJunit ? "tester" : "worker",
                classPath.stream().map(Path::getFileName).toList(),
                FLAGS,
                main(REHEARSAL, withJunit));
        Optional<Path> file = archive.flatMap(ClassArchive::find);
        int misses = file.isPresent() ? 0 : missed.getOrDefault(withJunit, 0) + 1;
        missed.put(withJunit, misses);
        if (misses == (withJunit ? JUNIT_WORKERS_BEFORE_ARCHIVING : WORKERS_BEFORE_ARCHIVING)) {
            archive.ifPresent(ClassArchive::order);
        }
        return file;
    }

    /** Looked for each time, since the cache may be emptied while a server runs. */
    private Path jar() throws IOException {
        if (jarBytes == null) {
            try (InputStream in = WorkerCommandLine.class.getResourceAsStream("grader-worker.jar")) {
                jarBytes = Objects.requireNonNull(in, "the worker's jar, which Maven builds")
                        .readAllBytes();
            }
            // A new JVM takes a hundred times as long for a digest of the whole jar.
            CRC32 checksum = new CRC32();
            checksum.update(jarBytes);
            name = "worker-" + Cache.key(List.of((jarBytes.length + " " + checksum.getValue()).getBytes(UTF_8)));
        }
        byte[] bytes = jarBytes;
        return cache.file(name + ".jar", file -> Files.write(file, bytes));
    }
}
