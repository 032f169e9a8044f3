package qilab.web.packaging;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The jar, copied alone to another folder. */
class JarIT {
    @TempDir
    static Path folder;

    @BeforeAll
    static void copyTheJar() throws IOException {
        Files.copy(Path.of(FinishedCommand.JAR), folder.resolve("my qilab.jar"));
        Files.copy(Path.of("../solutions/fair-shuffle/reference/FairShuffle.java"), folder.resolve("FairShuffle.java"));
    }

    /** The JDK of the build, and those of version 17 or later that are installed beside it. */
    static List<String> jdks() throws IOException {
        Set<String> jdks =
                new LinkedHashSet<>(List.of(FinishedCommand.JDK.toRealPath().toString()));
        try (Stream<Path> neighbours = Files.list(FinishedCommand.JDK.getParent())) {
            for (Path jdk : neighbours.toList()) {
                if (Files.exists(jdk.resolve("bin/javac"))
                        && Files.exists(jdk.resolve("release"))
                        && Files.readString(jdk.resolve("release"))
                                .matches("(?s).*JAVA_VERSION=\"(1[7-9]|[2-9]\\d).*")) {
                    jdks.add(jdk.toRealPath().toString());
                }
            }
        }
        return List.copyOf(jdks);
    }

    @ParameterizedTest
    @MethodSource("jdks")
    void gradesAndServes(String jdk) throws Exception {
        String java = jdk + "/bin/java";
        FinishedCommand graded = FinishedCommand.in(
                folder,
                FinishedCommand.withoutArchives(
                        folder,
                        java,
                        "-XX:TieredStopAtLevel=1",
                        "-jar",
                        "my qilab.jar",
                        "grade",
                        "fair-shuffle",
                        "FairShuffle.java"));
        assertThat(graded.succeeded().output()).contains("100/100").doesNotContain("WARNING");

        Path errors = folder.resolve("errors");
        Process serve = FinishedCommand.withoutArchives(
                        folder,
                        java,
                        "-XX:TieredStopAtLevel=1",
                        "-jar",
                        "my qilab.jar",
                        "serve",
                        "--lang=en",
                        "--port=0",
                        "--data=data")
                .directory(folder.toFile())
                .redirectError(errors.toFile())
                .start();
        try {
            String line = serve.inputReader(UTF_8).readLine();
            assertThat(line).as(Files.readString(errors)).startsWith("Open http://127.0.0.1:");
            URI page = URI.create(line.substring("Open ".length()) + "exercises/fair-shuffle");
            HttpResponse<String> response = HttpClient.newHttpClient()
                    .send(HttpRequest.newBuilder(page).build(), HttpResponse.BodyHandlers.ofString());
            assertThat(response.body()).contains("public class FairShuffle");
        } finally {
            serve.destroy();
            serve.waitFor();
        }
        assertThat(Files.readString(errors)).doesNotContain("WARNING", "Exception");
    }

    /** The option hides the other modules as jlink would leave them out, and takes no time. */
    @ParameterizedTest
    @CsvSource({
        "java.se, grade fair-shuffle FairShuffle.java",
        "java.se, serve --port=0 --data=unused",
        "java.base, list",
        "java.base, verify"
    })
    void aRuntimeWithoutACompilerSaysWhatToInstall(String modules, String command) throws Exception {
        Stream<String> start =
                Stream.of(FinishedCommand.JAVA, "--limit-modules", modules, "-jar", "my qilab.jar", "--lang=en");

        FinishedCommand run = FinishedCommand.in(
                folder, Stream.concat(start, Stream.of(command.split(" "))).toArray(String[]::new));

        assertThat(run.output()).hasLineCount(1).contains("has no compiler. Install a JDK, version 17 or later");
        assertThat(run.status()).isEqualTo(3);
    }
}
