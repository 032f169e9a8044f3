package qilab.web.submission;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Runs the packaged jar as the launcher does but without verifying its classes, and kills what is left at the end. */
final class Processes implements AutoCloseable {
    private static final Pattern ORIGIN = Pattern.compile("Open (http://127\\.0\\.0\\.1:\\d+)/\n");

    private final Path folder;
    private final List<Process> started = new ArrayList<>();

    Processes(Path folder) {
        this.folder = folder;
    }

    Running start(Map<String, String> environment, String... arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-XX:+UnlockDiagnosticVMOptions",
                "-XX:-BytecodeVerificationRemote",
                "-Xms32m",
                "-Xmx320m"));
        command.addAll(List.of("-jar", "target/qilab.jar", "--lang", "en"));
        command.addAll(List.of(arguments));
        Path output = Files.createTempFile(folder, arguments[0], ".log");
        ProcessBuilder builder =
                new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(output.toFile());
        builder.environment().putAll(environment);
        Process process = builder.start();
        started.add(process);
        return new Running(process, output);
    }

    Running start(String... arguments) throws IOException {
        return start(Map.of(), arguments);
    }

    @Override
    public void close() {
        started.forEach(process -> process.destroyForcibly().onExit().join());
    }

    /** One process, with the file that takes all that it prints. */
    record Running(Process process, Path file) {
        String output() {
            try {
                return new String(Files.readAllBytes(file), UTF_8);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }

        Running saying(String words) {
            Api.await(() -> output().contains(words) || !process.isAlive());
            assertThat(output()).contains(words);
            return this;
        }

        /** Waits for a server to answer. */
        String origin() {
            Api.await(() -> ORIGIN.matcher(output()).find() || !process.isAlive());
            return ORIGIN.matcher(output())
                    .results()
                    .findFirst()
                    .orElseThrow(() -> new AssertionError(output()))
                    .group(1);
        }

        /** Waits for its end, and gives what it printed. */
        String endingWith(int status) {
            assertThat(process.onExit().join().exitValue()).as(output()).isEqualTo(status);
            return output();
        }

        /** As {@code kill -9}. */
        void kill() {
            process.destroyForcibly().onExit().join();
        }
    }
}
