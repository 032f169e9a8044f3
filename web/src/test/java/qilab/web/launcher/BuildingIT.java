package qilab.web.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import qilab.web.launcher.Desk.Outcome;

@DisabledOnOs(OS.WINDOWS)
class BuildingIT extends StandInProject {
    /** A start whose Maven has begun, and goes on once the file {@code go} is there. */
    private static final String SLOW_START = """
            MEANWHILE='echo $$ >"$DESK/begun"; until [ -e "$DESK/go" ]; do sleep 0.1; done' ./qilab list &
            builder=$!
            await "$DESK/begun"
            """;

    @Test
    void buildsQuietlyOnceAndLeavesTheCallersInputAlone() throws Exception {
        Outcome first = desk.succeed("echo typed | ./qilab list");
        Outcome second = desk.succeed("./qilab list");

        assertThat(first.out()).contains("input typed").doesNotContain("Maven talks");
        assertThat(first.err()).contains("Building", "Maven talks");
        assertThat(second.err()).isEmpty();
        assertThat(builds()).singleElement().asString().contains("-Dquick", "-Dmaven.test.skip=true", "package");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "echo more >>pom.xml",
                "echo more >>grader/pom.xml",
                "echo more >>grader/src/main/A.java && touch -t 201001010000 grader/src/main/A.java",
                "touch web/src/main/new.css",
                "rm exercises/one/*.md",
                "mv solutions/one solutions/two",
                "rm web/target/qilab.jar"
            })
    void rebuildsAfter(String change) throws Exception {
        desk.succeed("./qilab list\n" + change);

        assertThat(desk.succeed("EDITION=second ./qilab list").lines()).contains("edition second");
    }

    @Test
    void doesNotRebuildForTestsDocsLitterTimesOrTheUsersOwnProjects() throws Exception {
        desk.succeed("""
                ./qilab list
                echo more | tee -a README.md grader/src/test/ATest.java exercises/.DS_Store grader/src/main/A.java~
                mkdir -p my-course/src/main && touch my-course/pom.xml my-course/src/main/Mine.java
                touch -t 203701010000 pom.xml
                ./qilab list
                """);

        assertThat(builds()).hasSize(1);
    }

    @Test
    void rebuildsWhenAFileWasEditedDuringTheBuild() throws Exception {
        desk.succeed("project=$project MEANWHILE='echo more >>\"$project/pom.xml\"' ./qilab list && ./qilab list");

        assertThat(builds()).hasSize(2);
    }

    @Test
    void runsTheJarThatMavenMade() throws Exception {
        Outcome outcome = desk.succeed("""
                ./qilab list >/dev/null
                echo more >>pom.xml && touch -t 202101010000 pom.xml web/target/launcher.stamp
                EDITION=second mvn package
                ./qilab list
                """);

        assertThat(outcome.lines()).contains("edition second");
        assertThat(builds()).hasSize(2).endsWith("package");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "rm exercises/one/*.md",
                "touch -t 202101010000 grader/target/classes/qilab-course && touch -t 202201010000 pom.xml",
                "head -c 500 \"$DESK/first.jar\" >web/target/qilab.jar"
            })
    void distrustsMavensJarAfter(String change) throws Exception {
        desk.succeed("""
                mkdir -p grader/target/classes/qilab-course && mvn package
                touch -t 202301010000 web/target/qilab.jar
                """ + change);

        assertThat(desk.succeed("EDITION=second ./qilab list").lines()).contains("edition second");
    }

    @Test
    void neitherUsesNorTouchesTheFilesOfAnotherBuild() throws Exception {
        Outcome outcome = desk.succeed("""
                mkdir -p grader/target/classes && echo kept >grader/target/classes/Stale.class
                ./qilab list >/dev/null
                cat grader/target/classes/Stale.class "$DESK/seen"
                """);

        assertThat(outcome.out())
                .contains("kept", "./.mvn/jvm.config", "./web/src/main/page.html", "./exercises/one/說 明.md")
                .doesNotContain("Stale");
    }

    @Test
    void aFailedBuildShowsWhyAndNeverRunsTheOldJar() throws Exception {
        desk.succeed("./qilab list && echo more >>pom.xml");

        Outcome failed = desk.run("MEANWHILE='echo A.java:3: error; exit 1' ./qilab list");

        assertThat(failed.status()).isEqualTo(3);
        assertThat(failed.out()).isEmpty();
        assertThat(failed.err()).contains("A.java:3: error", "The build failed");
        assertThat(desk.succeed("./qilab list").err()).contains("Building").doesNotContain("Waiting");
    }

    @Test
    void explainsAProjectThatCannotBeWrittenTo() throws Exception {
        Outcome outcome = desk.run("touch web/target && ./qilab list"); // Permissions would not stop root.

        assertThat(outcome.status()).isEqualTo(3);
        assertThat(outcome.err()).contains("cannot write to").hasLineCount(1);
    }

    @Test
    void concurrentStartsShareOneBuild() throws Exception {
        Outcome outcome = desk.succeed(SLOW_START + """
                for waiter in 1 2; do ./qilab list >"$DESK/out$waiter" 2>"$DESK/err$waiter" & done
                await "$DESK/err1" && await "$DESK/err2" && touch "$DESK/go"
                wait
                cat "$DESK"/out? "$DESK"/err?
                """);

        assertThat(outcome.lines()).filteredOn("edition first"::equals).hasSize(3);
        assertThat(outcome.out()).contains("Waiting for the build");
        assertThat(builds()).hasSize(1);
    }

    @Test
    void oneStartTakesOverFromAKilledBuilderAndClearsUp() throws Exception {
        Outcome outcome = desk.succeed(SLOW_START + """
                kill -9 $builder "$(cat "$DESK/begun")"
                wait
                for start in 1 2 3; do ./qilab list | grep edition & done
                wait
                ls web/target/launcher
                """);

        assertThat(outcome.lines()).containsExactly("edition first", "edition first", "edition first");
        assertThat(builds()).hasSize(2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"true", "touch -t 202001010000 web/target/launcher/lock/$$"})
    void takesOverALockThatIsUnsignedOrWhoseProcessIdWasReused(String signing) throws Exception {
        desk.succeed("mkdir -p web/target/launcher/lock\n" + signing + "\n./qilab list");

        assertThat(builds()).hasSize(1);
    }

    @Test
    void stoppingTheLauncherStopsItsMaven() throws Exception {
        Outcome outcome = desk.succeed(SLOW_START + """
                kill $builder
                wait
                kill -0 "$(cat "$DESK/begun")" || echo stopped
                ls web/target/launcher
                """);

        assertThat(outcome.lines()).containsExactly("stopped");
    }
}
