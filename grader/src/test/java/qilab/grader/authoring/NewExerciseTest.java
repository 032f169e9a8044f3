package qilab.grader.authoring;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.tngtech.archunit.ArchConfiguration;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import qilab.grader.Lab;
import qilab.grader.authoring.verify.Verifier;
import qilab.grader.cli.Cli;
import qilab.grader.course.Course;
import qilab.grader.course.Exercise;

class NewExerciseTest {
    private final StringWriter said = new StringWriter();

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"word-count, en, WordCount", "test, zh-TW, TestExercise"})
    void aNewExerciseIsSoundAtOnce(String id, String language, String className) {
        assertThat(qilab("new", id, "--lang", language)).as(said.toString()).isZero();

        assertThat(Course.at(course()).exercise(id).className()).isEqualTo(className);
        assertThat(new Verifier(Lab.GRADER, 2).verify(Course.at(course()), id).complaints())
                .isEmpty();
    }

    @Test
    void anExerciseWithOrdinaryTestsIsSoundAtOnceToo() throws IOException {
        assertThat(qilab("new", "word-count", "--junit")).as(said.toString()).isZero();

        Verifier.Findings findings = new Verifier(Lab.GRADER, 2).verify(Course.at(course()), "word-count");

        assertThat(findings.complaints()).isEmpty();
        assertThat(findings.warnings()).isEmpty();
        assertThat(Course.at(course()).exercise("word-count").solution().checks())
                .isEmpty();
        assertThat(Files.readString(course().resolve("solutions/word-count/pom.xml")))
                .contains("<testSourceDirectory>tests<");
        assertThat(qilab("new", "copy", "--junit", "--from", "word-count")).isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource({"string, StringExercise", "2048, Exercise2048", "lab-1, Lab1"})
    void anyIdGivesAUsableClassName(String id, String className) {
        qilab("new", id);

        assertThat(Course.at(course()).exercise(id).className()).isEqualTo(className);
    }

    @Test
    void aCopyOfEachBuiltInExerciseStandsAlone() throws IOException {
        for (String original : Course.builtIn().ids()) {
            assertThat(qilab("new", "my-" + original, "--from", original))
                    .as(said.toString())
                    .isZero();
            Course course = Course.at(course());
            Exercise copy = course.exercise("my-" + original);

            assertThat(copy.solution().reference())
                    .isEqualTo(Course.builtIn().exercise(original).solution().reference());
            assertThat(copy.plan().requires()).isEmpty();
            assertThat(course.supplement(copy.id()).reveals()).isEmpty();
            assertThat(copy.statement().en() + copy.statement().zhTw()).doesNotContain("](../");
        }
        Exercise copy = Course.at(course()).exercise("my-banqi-shuffle");
        Lab.GRADER.prepare(copy);
        assertThat(Lab.GRADER.games().describe(copy).players()).hasSize(2);
    }

    @Test
    void theChecksCompileWithWhatThePomNames() throws IOException {
        qilab("new", "first");
        qilab("new", "second", "--from", "first");
        String module = Files.readString(course().resolve("solutions/second/pom.xml"));
        List<String> jars =
                new ArrayList<>(List.of(course().resolve("lib/qilab-check.jar").toString()));
        for (Class<?> member : List.of(Test.class, ArchConfiguration.class, Nullable.class)) {
            Path jar = Path.of(URI.create(
                    member.getProtectionDomain().getCodeSource().getLocation().toString()));
            assertThat(module).contains("<version>" + jar.getParent().getFileName() + "</version>");
            jars.add(jar.toString());
        }

        assertThat(module).contains("<artifactId>second</artifactId>");
        assertThat(course().resolve("pom.xml"))
                .content()
                .contains("<module>solutions/first<", "<module>solutions/second<");
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(
                                null,
                                null,
                                null,
                                "-nowarn",
                                "-proc:none",
                                "-d",
                                folder.toString(),
                                "-cp",
                                String.join(File.pathSeparator, jars),
                                course().resolve("solutions/second/checks/FirstChecks.java")
                                        .toString()))
                .isZero();
    }

    @Test
    void nothingOfTheAuthorsIsReplaced() throws IOException {
        Path pom = Files.writeString(
                Files.createDirectories(course()).resolve("pom.xml"), "<project><modules></modules></project>");
        qilab("new", "first");
        Path statement = Files.writeString(course().resolve("exercises/first/README.md"), "Mine");

        assertThat(qilab("new", "first")).isEqualTo(2);
        assertThat(said.toString()).contains("exists already");
        assertThat(statement).hasContent("Mine");
        assertThat(pom).hasContent("<project><modules></modules></project>");
    }

    @ParameterizedTest
    @CsvSource({"../up, , cannot be an id", "Word Count, , cannot be an id", "a, nothing, There is no exercise"})
    void wrongUsageWritesNothing(String id, String original, String words) {
        assertThat(original == null ? qilab("new", id) : qilab("new", id, "--from", original))
                .isEqualTo(2);

        assertThat(said.toString()).contains(words);
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aMistypedOriginalIsToldTheExercisesOfTheAuthorsOwnCourse() {
        assertThat(qilab("new", "first")).isZero();

        assertThat(qilab("new", "second", "--from", "frist")).isEqualTo(2);

        assertThat(said.toString()).contains("no exercise \"frist\"", "Your course has: first.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            title: A/clas: First                    | line 2: "clas": unknown name; did you mean class?
            title: A/class: First/showReference: true | line 3: "showReference": unknown name; did you mean show-reference?
            title: A/class: First/points: 5         | line 3: "points": unknown name; use one of title
            title: A                                | line 1: "class": it is missing; add it
            title: A/class: First.java              | line 2: "class": write a class name without a package
            title: A/class: class                   | line 2: "class": write a class name
            title: A/class: Frist                   | line 2: "class": no file in skeleton or given declares Frist
            class: First/title: Lab 1: loops        | line 2: this is not valid YAML (mapping values are not allowed here); put a text
            class: First/title:/~en: A              | line 3: this is not valid YAML; indent with spaces
            class: First/title：A/order: 1           | line 2: this is not valid YAML; write a half-width colon
            class: First/title:A/order: 1           | line 2: this is not valid YAML; write a half-width colon
            class: First/title: "A/order: 1         | line 2: this is not valid YAML
            class: First/title:/  zh: A             | line 3: "zh": unknown name; use one of en, zh-TW
            class: First/title: A/title: B          | line 3: "title": it is set twice
            class: First/title: A/order: first      | line 3: "order": write a whole number
            class: First/title: A/optional: yes     | line 3: "optional": write true or false
            class: First/title: A/requires: other   | line 3: "requires": write a list
            class: First/title: A/limits: 5         | line 3: "limits": write its settings on indented lines
            class: First/title: A/limits:/  heap-mib: 1 | line 4: "heap-mib": write a whole number from 32
            """)
    void aMistakeInTheSettingsNamesTheFileTheLineAndTheCure(String yaml, String cure) throws IOException {
        qilab("new", "first");
        Files.writeString(
                course().resolve("exercises/first/exercise.yaml"),
                yaml.replace('/', '\n').replace('~', '\t') + "\n");

        assertThatThrownBy(() -> Course.at(course()).exercise("first"))
                .hasMessageContaining("exercises/first/exercise.yaml, " + cure);
    }

    @Test
    void aFlagMayHaveCapitalsAsYamlAllows() throws IOException {
        qilab("new", "first");
        Files.writeString(
                course().resolve("exercises/first/exercise.yaml"), "title: A\nclass: First\noptional: True\n");

        assertThat(Course.at(course()).exercise("first").plan().optional()).isTrue();
    }

    @Test
    void anExerciseWhoseSettingsAreMisnamedIsNotPassedOver() throws IOException {
        qilab("new", "first");
        Path settings = course().resolve("exercises/first/exercise.yaml");
        Files.move(settings, settings.resolveSibling("exercise.yml"));

        assertThat(qilab("list", "--lang", "en")).isEqualTo(2);
        assertThat(said.toString()).contains("no file exercises/first/exercise.yaml", "rename exercise.yml");
    }

    private Path course() {
        return folder.resolve("my course");
    }

    private int qilab(String... arguments) {
        List<String> all = new ArrayList<>(List.of(arguments));
        all.addAll(List.of("--course", course().toString()));
        if (!all.contains("--lang")) {
            all.addAll(List.of("--lang", "en"));
        }
        return Cli.run(all.toArray(String[]::new), new PrintWriter(said), new PrintWriter(said));
    }
}
