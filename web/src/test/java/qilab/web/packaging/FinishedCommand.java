package qilab.web.packaging;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.TimeUnit;

/**
 * A command that has ended.
 *
 * @param output both streams
 * @param peakBytes on Linux and if it was watched, the most memory that it and its descendants were seen to hold together
 */
record FinishedCommand(int status, String output, long peakBytes) {
    static final Path JDK = Path.of(System.getProperty("java.home"));
    static final String JAVA = JDK.resolve("bin/java").toString();
    static final String JAR = Path.of("target/qilab.jar").toAbsolutePath().toString();

    static FinishedCommand in(Path folder, String... command) throws IOException, InterruptedException {
        return run(new ProcessBuilder(command), folder, false);
    }

    static FinishedCommand in(Path folder, ProcessBuilder command) throws IOException, InterruptedException {
        return run(command, folder, false);
    }

    /** With a separator in the cache's path, qilab makes no class-data archive, whose maker would outlive the test. */
    static ProcessBuilder withoutArchives(Path folder, String... command) {
        ProcessBuilder builder = new ProcessBuilder(command);
        builder.environment()
                .put(
                        "QILAB_CACHE",
                        folder.resolve("a" + File.pathSeparator + "cache").toString());
        return builder;
    }

    /** Also finds the peak, which keeps a tenth of a core busy. */
    static FinishedCommand watchedIn(Path folder, String... command) throws IOException, InterruptedException {
        return run(new ProcessBuilder(command), folder, true);
    }

    private static FinishedCommand run(ProcessBuilder builder, Path folder, boolean watched)
            throws IOException, InterruptedException {
        Path log = Files.createTempFile("qilab", ".log");
        builder.directory(folder.toFile()).redirectErrorStream(true).redirectOutput(log.toFile());
        builder.environment().merge("PATH", JDK.resolve("bin") + File.pathSeparator, (path, jdk) -> jdk + path);
        Process process = builder.start();
        try {
            long peak = 0;
            Instant deadline = Instant.now().plus(Duration.ofMinutes(10));
            while (!process.waitFor(80, TimeUnit.MILLISECONDS)) {
                assertThat(Instant.now()).as("the end of %s", builder.command()).isBefore(deadline);
                if (watched) {
                    peak = Math.max(
                            peak,
                            process.descendants()
                                    .mapToLong(FinishedCommand::residentBytes)
                                    .sum());
                }
            }
            return new FinishedCommand(process.exitValue(), new String(Files.readAllBytes(log), UTF_8), peak);
        } finally {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly();
            Files.deleteIfExists(log);
        }
    }

    FinishedCommand succeeded() {
        assertThat(status).as(output).isZero();
        return this;
    }

    /** The highest that it has been, so that a peak between two looks is not missed. */
    private static long residentBytes(ProcessHandle process) {
        try {
            return Files.readAllLines(Path.of("/proc/" + process.pid() + "/status")).stream()
                    .filter(line -> line.startsWith("VmHWM:"))
                    .mapToLong(line -> 1024 * Long.parseLong(line.replaceAll("\\D", "")))
                    .sum();
        } catch (IOException ended) {
            return 0;
        }
    }
}
