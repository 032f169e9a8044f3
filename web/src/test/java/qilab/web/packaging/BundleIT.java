package qilab.web.packaging;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** {@code .ci/bundle} does the other jobs with a bundle. */
@DisabledOnOs(OS.WINDOWS)
class BundleIT {
    @Test
    void unpackedElsewhereItGradesBig5OnItsOwnJava(@TempDir Path folder) throws Exception {
        FinishedCommand.in(
                        folder, FinishedCommand.JAVA, "-XX:TieredStopAtLevel=1", "-jar", FinishedCommand.JAR, "bundle")
                .succeeded();
        FinishedCommand.in(folder, "sh", "-c", "tar xzf qilab-*.tar.gz && rm qilab-*.tar.gz && mv qilab-* 'my qilab'")
                .succeeded();
        Path home = folder.resolve("my qilab");
        String right = Files.readString(Path.of("../solutions/banqi-shuffle/reference/Banqi.java"));
        Files.writeString(folder.resolve("Banqi.java"), right, Charset.forName("MS950"));

        FinishedCommand graded = FinishedCommand.in(
                folder,
                FinishedCommand.withoutArchives(
                        folder,
                        "env",
                        "JAVA_HOME=/nowhere",
                        "QILAB_JAVA_OPTS=-Xshare:on -XshowSettings:properties",
                        "my qilab/qilab",
                        "grade",
                        "banqi-shuffle",
                        "Banqi.java"));

        assertThat(graded.succeeded().output())
                .contains("100/100", "java.home = " + home.toRealPath().resolve("runtime"));
        assertThat(home.resolve("runtime/legal/java.base/ASSEMBLY_EXCEPTION")).isNotEmptyFile();
        assertThat(home.resolve("runtime/lib/security/cacerts")).isNotEmptyFile();
        assertThat(home.resolve("runtime/lib/ct.sym")).isNotEmptyFile();
        try (Stream<Path> files = Files.walk(home)) {
            assertThat(files).noneMatch(Files::isSymbolicLink);
        }
    }
}
