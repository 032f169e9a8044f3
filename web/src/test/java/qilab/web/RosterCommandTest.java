package qilab.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import qilab.grader.cli.Cli;

class RosterCommandTest {
    @TempDir
    Path folder;

    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    @Test
    void theCommandsWorkBesideARunningSite() throws IOException {
        String file =
                Files.writeString(folder.resolve("名單.csv"), "學號,姓名\n007,王小明\n").toString();
        try (TestClassroom classroom = new TestClassroom(folder, SmallCourse.in(folder))) {
            assertThat(run("roster", "import", file, "--dry-run")).isZero();
            assertThat(out.toString()).contains("+ 007, 王小明", "Nothing was stored");
            assertThat(run("token", "007")).isEqualTo(2);
            assertThat(err.toString()).contains("No active account has the id \"007\"");

            assertThat(run("roster", "import", file)).isZero();
            assertThat(run("token", "007")).isZero();
            assertThat(out.toString()).matches("qilab_\\p{XDigit}{32}\\R");
            assertThat(run("roster", "links", "007", "--url", classroom.url("/")))
                    .isZero();
            assertThat(classroom
                            .stranger()
                            .page(out.toString()
                                    .strip()
                                    .substring(classroom.url("").length()))
                            .text())
                    .contains("王小明");
            assertThat(run("roster", "links")).isZero();
            assertThat(out.toString()).contains("007,王小明,,,http://127.0.0.1:7070/welcome/");
            assertThat(run("roster", "import", file + "x")).isEqualTo(2);
            assertThat(err.toString()).contains("There is no file");
        }
    }

    private int run(String... words) {
        out.getBuffer().setLength(0);
        String[] args = Stream.concat(Stream.of(words), Stream.of("--lang=en", "--data=" + folder.resolve("data")))
                .toArray(String[]::new);
        return Cli.run(args, new PrintWriter(out), new PrintWriter(err), RosterCommand.class, TokenCommand.class);
    }
}
