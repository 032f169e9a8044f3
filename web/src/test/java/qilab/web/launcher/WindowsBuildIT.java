package qilab.web.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import qilab.web.launcher.Desk.Outcome;

/** The program that builds for {@code qilab.cmd}. The script itself runs only in {@code .ci/wine}. */
@DisabledOnOs(OS.WINDOWS)
class WindowsBuildIT extends StandInProject {
    @TempDir
    static Path classes;

    @BeforeAll
    static void compile() {
        String[] arguments = {
            "-Xlint:all",
            "-Werror",
            "-proc:none",
            "-cp",
            "",
            "-d",
            classes.toString(),
            "../.mvn/launcher/CheckoutBuild.java"
        };
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments))
                .isZero();
    }

    @BeforeEach
    void addTheRest() throws Exception {
        desk.succeed("cp -R \"$SOURCE/.mvn\" \"$SOURCE/qilab.cmd\" \"$SOURCE/LICENSE\" .");
    }

    /** The checkout has a file in place of each of the real project's, so a new input of either launcher shows. */
    @Test
    void mavenGetsTheSameFilesAsFromTheShellLauncher() throws Exception {
        desk.succeed("""
                for path in "$SOURCE"/* "$SOURCE"/*/pom.xml; do
                    name=${path#"$SOURCE"/}
                    if [ -d "$path" ]; then mkdir -p "$name" && touch "$name/file"; else touch "$name"; fi
                done
                """);

        List<String> fromShell = desk.succeed("./qilab list >/dev/null && rm -r web/target && sort \"$DESK/seen\"")
                .lines();
        List<String> fromJava = succeed("build && sort \"$DESK/seen\"").lines();

        assertThat(builds()).hasSize(2).containsOnly(builds().get(0));
        assertThat(fromJava).contains("./LICENSE").isEqualTo(fromShell);
    }

    @Test
    void itBuildsAfterEachChangeAndNeverTakesItsOwnJarForMavens() throws Exception {
        Outcome outcome = succeed("""
                state() { if run check; then echo current; else echo stale; fi; }
                build && state
                touch exercises/.hidden README.md && state
                echo more >>solutions/one/reference/One.java && touch -t 201901010000 solutions/one/reference/One.java && state
                export EDITION=second && build && cmp "$DESK/second.jar" "web/target/launcher/$(cat web/target/launcher/id).jar"
                rm web/src/main/page.html && state
                """);

        assertThat(outcome.lines()).containsExactly("current", "current", "stale", "stale");
        assertThat(builds()).hasSize(2);
    }

    @Test
    void itStopsWaitingForABuildThatHangs(@TempDir Path folder) throws Exception {
        Path lock = folder.resolve("lock");
        try (FileChannel other = FileChannel.open(Files.createFile(lock), StandardOpenOption.WRITE)) {
            other.lock();
            Outcome outcome = desk.run(functions("-Dpatience=1") + "mkdir -p web/target/launcher && ln -s '" + lock
                    + "' web/target/launcher/windows.lock && build");

            assertThat(outcome.status()).isEqualTo(3);
            assertThat(outcome.err()).contains("Waiting", "has not ended");
            assertThat(builds()).isEmpty();
        }
    }

    private Outcome succeed(String script) throws Exception {
        return desk.succeed(functions("") + script);
    }

    private static String functions(String flag) {
        return """
                run() { LC_ALL=C.UTF-8 "$JAVA_HOME/bin/java" -XX:TieredStopAtLevel=1 %s -cp '%s' CheckoutBuild "$@"; }
                build() { run >&2; }
                """.formatted(flag, classes);
    }
}
