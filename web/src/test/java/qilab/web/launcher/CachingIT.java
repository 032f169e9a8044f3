package qilab.web.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import qilab.web.launcher.Desk.Outcome;

@DisabledOnOs(OS.WINDOWS)
class CachingIT extends StandInProject {
    private static final String AGE_THE_CACHE = "find \"$QILAB_CACHE\" -exec touch -t 202001010000 {} +\n";

    @Test
    void aRunningServerKeepsItsJarThroughRebuildsAndPruning() throws Exception {
        Outcome outcome = desk.succeed("""
                mkfifo "$DESK/input"
                ./qilab serve <"$DESK/input" >"$DESK/server" &
                exec 3>"$DESK/input"
                await "$DESK/server"
                """ + AGE_THE_CACHE + """
                cat "$DESK/second.jar" >web/target/qilab.jar
                echo more >>pom.xml && EDITION=second ./qilab list | grep edition
                exec 3>&-
                wait
                grep edition "$DESK/server"
                """);

        assertThat(outcome.lines()).containsExactly("edition second", "edition first");
    }

    @Test
    void prunesWhatNobodyUses() throws Exception {
        desk.succeed("./qilab serve && ./qilab grade && await_archives\n" + AGE_THE_CACHE);

        Outcome outcome = desk.succeed("""
                echo more >>pom.xml && EDITION=second ./qilab list >/dev/null
                find "$QILAB_CACHE" -name '*.jar' -o -name '*.jsa'
                """);

        assertThat(outcome.lines()).singleElement().asString().endsWith("qilab.jar");
    }

    @Test
    void concurrentGradesTrainOneArchiveWhichLaterOnesMap() throws Exception {
        Outcome runs = desk.succeed("""
                ./qilab list >/dev/null
                for start in 1 2 3; do ./qilab grade >/dev/null & done
                wait
                await_archives
                ./qilab grade >/dev/null
                await_archives
                ls "$DESK"/rehearsal*
                """);
        Outcome later = desk.succeed("QILAB_JAVA_OPTS=-Xshare:on ./qilab grade");

        assertThat(runs.lines())
                .as("one run to list the classes, and one to try the archive")
                .hasSize(2);
        assertThat(later.out()).contains("flag -XX:SharedArchiveFile=");
    }

    @Test
    void theArchiveThatTheWindowsLauncherNamesIsMadeInAFolderThatIsNotThereYet() throws Exception {
        desk.succeed("""
                work=$project/web/target/launcher && mkdir -p "$work" && cp "$DESK/first.jar" "$work/12-34.jar"
                archive=$QILAB_CACHE/installed/deep/qilab.jsa
                LC_ALL=C.UTF-8 "$JAVA_HOME/bin/java" -Dqilab.archive="$archive" -jar "$work/12-34.jar" grade
                await_archives
                LC_ALL=C.UTF-8 "$JAVA_HOME/bin/java" -Xshare:on -XX:SharedArchiveFile="$archive" -jar "$work/12-34.jar"
                """);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "echo rubbish >\"$archive\"",
                "head -c 20000 \"$archive\" >part && mv -f part \"$archive\"",
                "dd if=/dev/zero of=\"$archive\" bs=4096 seek=2 count=40 conv=notrunc",
                "touch \"${archive%/*}/qilab.jar\""
            })
    void aDamagedOrStaleArchiveChangesNothing(String damage) throws Exception {
        desk.succeed("""
                ./qilab grade
                await_archives
                archive=$(find "$QILAB_CACHE" -name '*.jsa')
                chmod u+w "$archive"
                """ + damage);

        Outcome outcome = desk.run("QILAB_JAVA_OPTS=-Dexit=2 ./qilab grade; status=$?; await_archives; exit $status");

        assertThat(outcome.status()).isEqualTo(2);
        assertThat(outcome.out()).startsWith("argument grade\n");
        assertThat(outcome.err()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"/dev/null/cache", "$DESK/a:b"})
    void runsTheProjectsJarWhenTheCacheIsOfNoUse(String cache) throws Exception {
        desk.succeed("./qilab list");

        Outcome outcome = desk.succeed("QILAB_CACHE=" + cache + " ./qilab grade");

        assertThat(outcome.out()).endsWith("(lab)/web/target/qilab.jar\n");
        assertThat(outcome.err()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "Linux, QILAB_CACHE=near, (lab)/near",
        "Linux, XDG_CACHE_HOME=$DESK/xdg, /xdg/qilab",
        "Linux, XDG_CACHE_HOME=, /home/.cache/qilab",
        "Darwin, XDG_CACHE_HOME=$DESK/xdg, /home/Library/Caches/qilab"
    })
    void usesTheGradersCacheFolder(String system, String setting, String folder) throws Exception {
        Outcome outcome = desk.succeed("""
                printf '#!/bin/sh\\necho %s\\n' >"$DESK/bin/uname" && chmod +x "$DESK/bin/uname"
                unset QILAB_CACHE
                HOME=$DESK/home %s ./qilab list | grep ^jar
                """.formatted(system, setting));

        assertThat(outcome.out()).contains(folder + "/launcher/");
    }
}
