package qilab.web.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import qilab.web.launcher.Desk.Outcome;

@DisabledOnOs(OS.WINDOWS)
class StartingIT extends StandInProject {
    @Test
    void passesArgumentsInputAndStatusThroughAChainOfLinksFromAnotherFolder() throws Exception {
        Outcome outcome = desk.run("""
                mkdir "$DESK/作業 一" && cd "$DESK/作業 一"
                ln -s "../我的 棋 (lab)/qilab" near && ln -s "$PWD/near" "$DESK/bin/far"
                echo typed | CDPATH=/ QILAB_JAVA_OPTS=-Dexit=7 far list '王 小明.java' '' '*' '$HOME'
                """);

        assertThat(outcome.status()).as(outcome.err()).isEqualTo(7);
        assertThat(outcome.lines())
                .startsWith("argument list", "argument 王 小明.java", "argument ", "argument *", "argument $HOME")
                .contains("folder 作業 一", "input typed");
    }

    @Test
    void besideAJarItRunsThatWithoutMavenAndNoticesAnUpgrade() throws Exception {
        Outcome outcome = desk.succeed("""
                mkdir "$DESK/opt" && cp qilab "$DESK/opt" && ln -s "$DESK/opt/qilab" "$DESK/bin" && cd /
                for edition in first second; do
                    cp "$DESK/$edition.jar" "$DESK/opt/qilab.jar" && qilab list
                done
                """);

        assertThat(outcome.lines()).containsSubsequence("edition first", "edition second");
        assertThat(builds()).isEmpty();
    }

    @Test
    void becomesTheJvmSoThatSignalsReachIt() throws Exception {
        Outcome outcome = desk.succeed("sh qilab list & wait $!; echo $!");

        List<String> lines = outcome.lines();
        assertThat(lines).contains("process " + lines.get(lines.size() - 1));
    }

    @ParameterizedTest
    @CsvSource({
        "LC_ALL=C LANG=zh_TW.UTF-8, C",
        "LANG=POSIX, POSIX",
        "LANG=zh_ZZ.UTF-8, zh_ZZ.UTF-8",
        "LANG=C.UTF-8 LC_MESSAGES=zh_ZZ.Big5, zh_ZZ.Big5",
        "LANG=C.UTF-8 LC_TIME=xx_ZZ, C.UTF-8"
    })
    void readsChineseUnderAnyLocaleAndPassesTheUsersChoiceOn(String settings, String choice) throws Exception {
        Outcome outcome = desk.succeed(settings + " ./qilab 暗棋");

        assertThat(outcome.lines()).contains("argument 暗棋", "flag -Dqilab.locale=" + choice);
    }

    @ParameterizedTest
    @CsvSource({"list serve, true", "--version, true", "serve, false", "--lang zh-TW verify, false"})
    void tunesShortCommandsForStartingAndLongOnesForMemory(String arguments, boolean isShort) throws Exception {
        List<String> lines = desk.succeed("./qilab " + arguments).lines();

        assertThat(lines).contains("flag -XX:TieredStopAtLevel=1");
        assertThat(lines.contains("flag -Xmx320m")).isEqualTo(!isShort);
    }

    @Test
    void theUsersOptionsOverrideOurs() throws Exception {
        Outcome outcome = desk.succeed("QILAB_JAVA_OPTS='-Xmx1g -XX:+UseG1GC' ./qilab serve");

        assertThat(outcome.lines()).containsSubsequence("flag -Xmx320m", "flag -Xmx1g", "flag -XX:+UseG1GC");
    }

    @Test
    void findsTheJdkBehindAVersionManagersShim() throws Exception {
        Outcome outcome = desk.succeed("""
                printf '#!/bin/sh\\nexec "%s/bin/java" "$@"\\n' "$JAVA_HOME" >"$DESK/bin/java"
                chmod +x "$DESK/bin/java"
                JAVA_HOME= ./qilab list
                """);

        assertThat(outcome.lines()).contains("edition first");
    }

    @ParameterizedTest
    @CsvSource({
        "1.8.0_402, java javac, Java 1.8.0_402 in",
        "11.0.2, java javac, is too old",
        "21, java, without the compiler javac",
        "21, javac, has no bin/java"
    })
    void explainsAnUnfitJava(String version, String programs, String complaint) throws Exception {
        Outcome outcome = desk.run("""
                export JAVA_HOME="$DESK/other java" && mkdir -p "$JAVA_HOME/bin"
                echo 'JAVA_VERSION="%s"' >"$JAVA_HOME/release"
                for program in %s; do cp "$DESK/bin/mvn" "$JAVA_HOME/bin/$program"; done
                ./qilab list
                """.formatted(version, programs));

        assertRefused(outcome, complaint, "Install a JDK, version 17 or later");
    }

    @Test
    void explainsAMissingJavaInTheUsersLanguage() throws Exception {
        assertRefused(desk.run("PATH=/nowhere JAVA_HOME= ./qilab"), "No Java was found", "Install a JDK");
        assertRefused(desk.run("PATH=/nowhere JAVA_HOME= LANG=zh_TW.UTF-8 ./qilab"), "找不到 Java", "請安裝");
    }

    @Test
    void needsMavenOnlyToBuild() throws Exception {
        desk.succeed("""
                mkdir "$DESK/tools"
                for tool in cksum cp find grep locale mkdir mv readlink rm sort touch; do
                    printf '#!/bin/sh\\nexec "%s" "$@"\\n' "$(command -v $tool)" >"$DESK/tools/$tool"
                done
                chmod +x "$DESK"/tools/*
                """);
        String withoutMaven = "PATH=$DESK/tools ./qilab list";

        assertRefused(desk.run(withoutMaven), "Maven was not found", "Install Maven");
        desk.succeed("./qilab list");
        assertThat(desk.succeed(withoutMaven).err()).isEmpty();
    }

    @Test
    void explainsThatACopyOfTheScriptCannotFindTheProject() throws Exception {
        assertRefused(desk.run("cp qilab \"$DESK/bin\" && qilab list"), "Link to it");
    }

    private static void assertRefused(Outcome outcome, String... words) {
        assertThat(outcome.status()).isEqualTo(3);
        assertThat(outcome.out()).isEmpty();
        assertThat(outcome.err()).contains(words).hasLineCount(1);
    }
}
