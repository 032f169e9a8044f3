package qilab.web.packaging;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The zip, unpacked and run as Gradescope does it. */
@EnabledOnOs(OS.LINUX)
class GradescopeIT {
    private static final Path ANSWERS = Path.of("../solutions/banqi-shuffle");
    private static final long GRADESCOPES_BYTES = 768_000_000;

    @TempDir
    static Path folder;

    private static Path root;

    @BeforeAll
    static void buildTheImage() throws Exception {
        root = Files.createDirectories(folder.resolve("auto grader/submission")).getParent();
        FinishedCommand.in(
                        folder,
                        FinishedCommand.JAVA,
                        "-XX:TieredStopAtLevel=1",
                        "-jar",
                        FinishedCommand.JAR,
                        "gradescope",
                        "banqi-shuffle",
                        "--lang",
                        "zh-TW",
                        "--out",
                        "a.zip")
                .succeeded();
        FinishedCommand.in(root, "unzip", "-q", "../a.zip", "-d", "source").succeeded();
        FinishedCommand.in(root, "cp", "-p", "source/run_autograder", ".").succeeded();
        FinishedCommand.in(folder, root + "/source/setup.sh").succeeded();
    }

    @Test
    void gradesRightWrongAndMissingAnswers() throws Exception {
        submit(Files.readString(ANSWERS.resolve("reference/Banqi.java"))).succeeded();
        assertThat(results().get("score").asInt()).isEqualTo(100);
        assertThat(results().get("tests"))
                .hasSize(7)
                .allMatch(test -> test.get("status").asText().equals("passed"));

        submit(Files.readString(ANSWERS.resolve("reference/Banqi.java")).replace("< 200", "< 20"))
                .succeeded();
        assertThat(results().get("score").asInt()).isEqualTo(80);
        assertThat(results().findValuesAsText("output")).anyMatch(output -> output.contains("提示："));

        submit("").succeeded();
        assertThat(results().get("score").asInt(-1)).isZero();
        assertThat(results().get("output").asText()).contains("Banqi.java");
    }

    @Test
    void anAnswerThatFillsItsHeapStaysWithinGradescopesMemory() throws Exception {
        String greedy = Files.readString(ANSWERS.resolve("reference/Banqi.java"))
                .replace(
                        "System.out.println(\"│\");",
                        "for (var all = new java.util.ArrayList<long[]>(); row >= 0; ) { all.add(new long[9999]); }");
        Files.writeString(root.resolve("submission/Banqi.java"), greedy);

        FinishedCommand run =
                FinishedCommand.watchedIn(root, "./run_autograder").succeeded();

        System.out.printf("Gradescope's processes peaked at %d MB.%n", run.peakBytes() / 1_000_000);
        assertThat(results().findValuesAsText("output")).anyMatch(output -> output.contains("128"));
        assertThat(run.peakBytes()).isBetween(128_000_000L, GRADESCOPES_BYTES);
    }

    @Test
    void aBrokenAutograderLeavesNoScore() throws Exception {
        Path broken = Files.writeString(root.resolve("source/course/solutions/banqi-shuffle/checks/Broken.java"), "?");
        try {
            FinishedCommand run = submit(Files.readString(ANSWERS.resolve("reference/Banqi.java")));

            assertThat(run.status()).isNotZero();
            assertThat(run.output()).contains("Broken.java");
            assertThat(root.resolve("results/results.json")).doesNotExist();
        } finally {
            Files.delete(broken);
        }
    }

    @Test
    void anotherFileIsNotWrittenOver() throws Exception {
        Path mine = Files.writeString(folder.resolve("submissions.zip"), "mine");

        FinishedCommand run = FinishedCommand.in(
                folder,
                FinishedCommand.JAVA,
                "-jar",
                FinishedCommand.JAR,
                "gradescope",
                "fair-shuffle",
                "--out",
                mine.toString());

        assertThat(run.status()).isEqualTo(2);
        assertThat(mine).hasContent("mine");
    }

    private static FinishedCommand submit(String source) throws Exception {
        Files.writeString(root.resolve("submission/Banqi.java"), source);
        return FinishedCommand.in(root, "./run_autograder");
    }

    private static JsonNode results() throws IOException {
        return new ObjectMapper().readTree(root.resolve("results/results.json").toFile());
    }
}
