package qilab.grader.authoring.handout;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import qilab.grader.Lab;
import qilab.grader.authoring.DraftCourse;
import qilab.grader.authoring.verify.Verifier;
import qilab.grader.cache.Cache;
import qilab.grader.course.Course;
import qilab.grader.course.Exercise;
import qilab.grader.course.JavaLevel;
import qilab.grader.feedback.Source;
import qilab.grader.importer.MadeProject;
import qilab.grader.intake.Intake;
import qilab.grader.report.Report;

class HandoutTest {
    private static final Course COURSE = Course.builtIn();
    private static final String JAVA_HOME = System.getProperty("java.home");

    @TempDir
    Path folder;

    static List<String> ids() {
        return COURSE.ids();
    }

    @ParameterizedTest
    @MethodSource("ids")
    void aSolvedHandoutZippedWholeGetsFullMarks(String id) throws IOException {
        Path handout = write(COURSE, id);
        Exercise exercise = COURSE.exercise(id);
        solve(exercise, handout);
        Path zip = folder.resolve("hw.zip");
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(zip))) {
            for (Path file : filesIn(handout)) {
                out.putNextEntry(new ZipEntry(folder.relativize(file).toString()));
                Files.copy(file, out);
            }
        }

        Report report = Lab.GRADER.grade(exercise, new Intake(exercise, null).fromPath(zip));

        assertThat(report.fullMarks()).as(report.toString()).isTrue();
    }

    @Test
    void holdsTheOpenHalfAndNothingFromSolutions() throws IOException {
        DraftCourse course = DraftCourse.in(folder);
        course.write("solutions/_shared/Shared.java", "class Shared {}\n");
        course.write("exercises/count/given/Gift.java", "class Gift {}\n");
        course.write("exercises/count/examples/CountTest.java", "class CountTest {}\n");
        course.edit("exercises/count/README.md", "limit.", "limit, as in [sum](../sum/README.md).");
        for (Path file : filesIn(course.root().resolve("solutions"))) {
            Files.writeString(
                    file, Files.readString(file) + (file.toString().endsWith(".java") ? "//" : "#") + " SECRET");
        }

        Path handout = write(course.read(), "count");

        assertThat(filesIn(handout))
                .extracting(file -> handout.relativize(file).toString().replace('\\', '/'))
                .containsExactlyInAnyOrder(
                        "README.md",
                        "README.zh-TW.md",
                        "START.md",
                        "src/Count.java",
                        "src/Gift.java",
                        "examples/CountTest.java",
                        "lib/junit.jar",
                        "pom.xml",
                        "run.sh",
                        "run.cmd",
                        ".editorconfig",
                        ".gitignore",
                        ".settings/org.eclipse.core.resources.prefs",
                        ".vscode/settings.json");
        for (Path file : filesIn(handout)) {
            assertThat(new String(Files.readAllBytes(file), UTF_8)).doesNotContain("SECRET");
        }
        try (ZipFile jar = new ZipFile(handout.resolve("lib/junit.jar").toFile())) {
            assertThat(jar.stream()
                            .map(ZipEntry::getName)
                            .filter(name -> !name.matches("(org|junit)/.*|(META-INF/)?LICENSE.*")))
                    .containsExactly("qilab/grader/authoring/handout/ExampleRunner.class");
        }
        assertThat(Files.readString(handout.resolve("README.md"))).contains("as in sum.");
        assertThat(Files.readString(handout.resolve("run.cmd")))
                .contains("-encoding UTF-8")
                .matches("(\\p{Print}*\r\n)+");
    }

    @Test
    void theWindowsScriptSwitchesCodePagesAsTheLauncherDoesWithoutClearingTheScreen() throws IOException {
        String[] script = Files.readString(write(COURSE, "banqi-shuffle").resolve("run.cmd"))
                .split("\n:use_code_page\r\n", -1);

        assertThat(script[0]).contains("call :use_code_page 65001").doesNotContainPattern("(?m)^chcp");
        assertThat(Files.readString(Path.of("../qilab.cmd"))).endsWith(script[1]);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void theScriptWorksWithOnlyAJdkWhoseDefaultIsMs950() throws Exception {
        Path handout = write(COURSE, "banqi-shuffle");

        assertThat(underMs950(handout, JAVA_HOME + "/bin/javac", "-d", "build", "src/Banqi.java"))
                .contains("unmappable character", "MS950");
        assertThat(underMs950(handout, "./run.sh", "test"))
                .contains("FAIL  swapExchangesTwoCells(): not written yet 還沒寫 (Banqi.java:")
                .endsWith("exit 1");

        Exercise exercise = COURSE.exercise("banqi-shuffle");
        solve(exercise, handout);
        assertThat(underMs950(folder, "sh", handout + "/run.sh"))
                .contains("┌─┬─┬", "│將│")
                .endsWith("exit 0");
        assertThat(underMs950(handout, "./run.sh", "test"))
                .contains("PASS  printBoardDrawsTheExample()")
                .endsWith("exit 0");

        Report report = Lab.GRADER.grade(exercise, new Intake(exercise, null).fromPath(handout));
        assertThat(report.fullMarks()).isTrue();
        assertThat(report.notes()).isEmpty();
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void packagesLibrariesResourcesAndFilesWorkAndTheHiddenTestsStayBehind() throws Exception {
        DraftCourse course = new DraftCourse(folder.resolve("course"));
        String answer = """
                package shop;
                public class Shop {
                    public static String sign() throws Exception {
                        return tools.Tool.name() + new String(Shop.class.getResourceAsStream("/sign.txt").readAllBytes())
                                + java.nio.file.Files.readString(java.nio.file.Path.of("data/stock.txt"));
                    }
                    public static void main(String[] args) throws Exception { System.out.println(sign()); }
                }
                """;
        String test = """
                package shop;
                public class NAME {
                    @org.junit.Test public void signs() throws Exception {
                        org.assertj.core.api.Assertions.assertThat(Shop.sign()).isEqualTo("Tool open 3");
                        org.junit.Assert.assertNotNull(getClass().getResourceAsStream("/NAME.csv"));
                    }
                }
                """;
        course.write("exercises/shop/exercise.yaml", "title: Shop\nallow: [files]\n");
        course.write("exercises/shop/README.md", "![Plan](img/floor%20plan.svg)\n");
        course.write("exercises/shop/img/floor plan.svg", "<svg/>");
        course.write("exercises/shop/skeleton/Shop.java", answer);
        course.write("exercises/shop/resources/sign.txt", " open ");
        course.write("exercises/shop/files/data/stock.txt", "3");
        course.write("exercises/shop/examples/shop/OpenTest.java", test.replace("NAME", "OpenTest"));
        course.write("exercises/shop/examples/OpenTest.csv", "1");
        course.write("solutions/shop/reference/shop/Shop.java", answer);
        course.write("solutions/shop/tests/shop/SecretTest.java", test.replace("NAME", "SecretTest"));
        course.write("solutions/shop/tests/SecretTest.csv", "1");
        MadeProject.writeJar(course.root().resolve("exercises/shop/lib/tool-1.jar"), "tools.Tool");
        MadeProject.writeJar(course.root().resolve("solutions/shop/lib/Secret.jar"), "secret.Helper");

        Path handout = write(course.read(), "shop");

        assertThat(filesIn(handout))
                .contains(handout.resolve("img/floor plan.svg"), handout.resolve("src/shop/Shop.java"))
                .noneMatch(file -> file.toString().contains("Secret"));
        assertThat(Files.readString(handout.resolve("pom.xml")))
                .contains("/lib/tool-1.jar<", "assertj-core", "junit-vintage-engine");
        assertThat(underMs950(handout, "./run.sh")).contains("Tool open 3").endsWith("exit 0");
        assertThat(underMs950(handout, "./run.sh", "test"))
                .contains("PASS  signs")
                .endsWith("exit 0");
        Exercise exercise = course.read().exercise("shop");
        assertThat(Lab.GRADER
                        .grade(exercise, new Intake(exercise, null).fromPath(handout))
                        .fullMarks())
                .isTrue();
        assertThat(new Verifier(Lab.GRADER, 2).verify(course.read(), "shop").complaints())
                .isEmpty();
    }

    @Test
    void neverWritesOverAStudentsWork() throws IOException {
        Path handout = write(COURSE, "fair-shuffle");
        Path answer = Files.writeString(handout.resolve("src/FairShuffle.java"), "my work");

        assertThatThrownBy(() -> write(COURSE, "fair-shuffle")).hasMessageContaining("is already there");
        assertThat(answer).hasContent("my work");
    }

    @Test
    void aPinnedLevelReachesTheScriptsAndThePom() throws IOException {
        Path course = folder.resolve("course");
        for (String half : List.of(
                "exercises/banqi-shuffle", "solutions/banqi-shuffle/reference", "solutions/banqi-shuffle/checks")) {
            for (Map.Entry<String, byte[]> file : COURSE.files(half).entrySet()) {
                Files.createDirectories(course.resolve(file.getKey()).getParent());
                Files.write(course.resolve(file.getKey()), file.getValue());
            }
        }
        int level = JavaLevel.OF_JDK.number();
        Files.writeString(
                course.resolve("exercises/banqi-shuffle/exercise.yaml"), "title: B\nclass: Banqi\njava: " + level);

        Path handout = write(Course.at(course), "banqi-shuffle");

        assertThat(handout.resolve("run.sh")).content(UTF_8).contains("levels='" + level + "'");
        assertThat(handout.resolve("pom.xml"))
                .content(UTF_8)
                .contains("release>" + level + "<")
                .doesNotContain("<profile>");
        assertThat(new JavaLevel(25, false).usable()).containsExactly(25, 21, 17);
        assertThat(new JavaLevel(25, true).usable()).containsExactly(25);
    }

    private Path write(Course course, String id) {
        Path handout = folder.resolve("my homework");
        Handout.write(course, id, handout, Cache.forUser());
        return handout;
    }

    private static void solve(Exercise exercise, Path handout) throws IOException {
        for (Source source : exercise.solution().reference()) {
            Files.writeString(handout.resolve("src").resolve(source.name()), source.text());
        }
    }

    /** The output, and then the exit status. */
    private static String underMs950(Path directory, String... command) throws Exception {
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(directory.toFile()).redirectErrorStream(true);
        builder.environment().put("JAVA_HOME", JAVA_HOME);
        builder.environment().put("JDK_JAVAC_OPTIONS", "-encoding MS950");
        // Outside Windows, -Dfile.encoding=MS950 silently gives UTF-8. Big5, which MS950 extends, does take effect.
        builder.environment().put("JAVA_TOOL_OPTIONS", "-Dfile.encoding=Big5 -XX:TieredStopAtLevel=1");
        Process process = builder.start();
        return new String(process.getInputStream().readAllBytes(), UTF_8) + "exit " + process.waitFor();
    }

    private static List<Path> filesIn(Path root) throws IOException {
        try (Stream<Path> files = Files.walk(root)) {
            return files.filter(Files::isRegularFile).toList();
        }
    }
}
