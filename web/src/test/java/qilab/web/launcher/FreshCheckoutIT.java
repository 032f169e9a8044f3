package qilab.web.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import qilab.web.launcher.Desk.Outcome;

/** The sources go through a repository of their own, so that what git leaves out or rewrites shows. */
@DisabledOnOs(OS.WINDOWS)
class FreshCheckoutIT {
    @Test
    void aCloneBuildsWithRealMavenAndGradesAChinesePathUnderTheCLocale(@TempDir Path folder) throws Exception {
        Desk desk = new Desk(folder);
        desk.succeed("""
                mkdir "$DESK/origin" && cd "$DESK/origin"
                (cd "$SOURCE" && tar cf - qilab qilab.cmd pom.xml LICENSE .git[ai]* .mvn */pom.xml */src exercises solutions) | tar xf -
                git init -q && git add -A && git -c user.name=test -c user.email=test@example.org commit -q -m Sources
                cd "$project" && git clone -q "file://$DESK/origin" .
                mkdir "$DESK/王 小明"
                sed 's/< 200/< 20/' solutions/banqi-shuffle/reference/Banqi.java >"$DESK/王 小明/Banqi.java"
                """);
        String grade = "cd \"$DESK\" && LC_ALL=C \"$project/qilab\" grade banqi-shuffle '王 小明' --format json";

        Outcome first = desk.run(grade);
        desk.succeed("await_archives");
        // With this option the JVM refuses to start unless it can map the archive.
        Outcome second = desk.run("export QILAB_JAVA_OPTS=-Xshare:on\n" + grade);

        assertThat(first.status()).as(first.err()).isEqualTo(1);
        assertThat(first.err()).contains("Building");
        assertThat(first.out()).startsWith("{").containsPattern("\"score\" ?: ?80,");
        assertThat(second.out()).as(second.err()).isEqualTo(first.out());
        assertThat(second.err()).doesNotContain("Building");
        assertThat(desk.succeed("find \"$QILAB_CACHE/launcher\" -name '*.jsa'").lines())
                .hasSize(1);
    }
}
