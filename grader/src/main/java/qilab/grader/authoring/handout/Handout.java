package qilab.grader.authoring.handout;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.text.StringEscapeUtils;
import qilab.grader.authoring.FileTemplate;
import qilab.grader.authoring.PackageFolder;
import qilab.grader.cache.Cache;
import qilab.grader.compile.StudentTestFiles;
import qilab.grader.course.Course;
import qilab.grader.course.CourseFile;
import qilab.grader.course.Exercise;
import qilab.grader.feedback.Source;
import qilab.grader.feedback.Text;
import qilab.grader.feedback.UsageException;
import qilab.grader.intake.UnreadableFileException;

/** A starter project for students. It is made from the exercise's open half alone. */
public final class Handout {
    /** By a file's path in the handout, its template. Build tools pass over some names that start with a dot. */
    private static final Map<String, String> TEMPLATES = Map.of(
            "START.md", "START.md",
            "pom.xml", "pom.xml",
            "run.sh", "run.sh",
            "run.cmd", "run.cmd",
            ".editorconfig", "editorconfig",
            ".gitignore", "gitignore",
            ".settings/org.eclipse.core.resources.prefs", "eclipse.prefs",
            ".vscode/settings.json", "vscode.json");

    /** Other exercises are not in a handout. */
    private static final Pattern LINK_TO_A_NEIGHBOUR = Pattern.compile("\\[([^]\n]*)]\\(\\.\\./[^)\n]*\\)");

    /** By a pattern that shows that the examples use it, each library that an IDE then has to fetch. */
    private static final Map<String, String> TEST_LIBRARIES = new TreeMap<>(Map.of(
            "org\\.assertj", "org.assertj:assertj-core:3.27.7",
            "org\\.hamcrest", "org.hamcrest:hamcrest:3.0",
            "org\\.junit\\.(?!jupiter|platform)|junit\\.framework", "org.junit.vintage:junit-vintage-engine:5.14.5"));

    private Handout() {}

    /** @throws UsageException if the folder holds anything already, or cannot be written */
    public static void write(Course course, String id, Path folder, Cache cache) {
        try {
            if (Files.exists(folder) && !isEmptyFolder(folder)) {
                throw new UsageException(Text.tr(
                        "{0} is already there, and may hold someone's work. Name a new or empty folder.", folder));
            }
            for (Map.Entry<String, byte[]> file : files(course, id, cache).entrySet()) {
                Path path = folder.resolve(file.getKey());
                Files.createDirectories(path.toAbsolutePath().getParent());
                Files.write(path, file.getValue(), StandardOpenOption.CREATE_NEW);
            }
            folder.resolve("run.sh").toFile().setExecutable(true, false);
        } catch (IOException e) {
            throw new UsageException(Text.tr("Cannot write to {0}: {1}.", folder, UnreadableFileException.reason(e)));
        }
    }

    private static Map<String, byte[]> files(Course course, String id, Cache cache) throws IOException {
        Exercise exercise = course.exercise(id);
        Map<String, byte[]> files = new TreeMap<>();
        Text statement = exercise.statement();
        files.put("README.md", unlinked(statement.en()));
        if (!statement.zhTw().equals(statement.en())) {
            files.put("README.zh-TW.md", unlinked(statement.zhTw()));
        }
        StudentTestFiles own = new StudentTestFiles(exercise);
        List<Source> answer = own.withoutTests(exercise.skeleton());
        List<Source> tests = Stream.concat(
                        course.supplement(id).examples().stream(),
                        exercise.skeleton().stream().flatMap(own::testsIn))
                .toList();
        Stream.concat(answer.stream(), exercise.given().stream())
                .forEach(source ->
                        files.put("src/" + inPackage(source), source.text().getBytes(UTF_8)));
        String testFolder = testFolder(exercise) + "/";
        tests.forEach(source ->
                files.put(testFolder + inPackage(source), source.text().getBytes(UTF_8)));
        if (tests.isEmpty() && exercise.solution().studentTests().asked()) {
            files.put(testFolder + ".gitkeep", new byte[0]);
        }
        files.put("lib/junit.jar", Files.readAllBytes(JunitJar.forExamples(tests, cache)));
        Map<String, String> values = templateValues(exercise, answer, tests);
        for (Map.Entry<String, String> template : TEMPLATES.entrySet()) {
            files.put(template.getKey(), FileTemplate.filled("handout/" + template.getValue(), values));
        }
        String open = "exercises/" + id + "/";
        course.files("exercises/" + id).forEach((inCourse, bytes) -> {
            String path = inCourse.substring(open.length());
            boolean linked = Stream.of(statement.en(), statement.zhTw())
                    .anyMatch(text -> text.replace("%20", " ").contains(path));
            if (!path.endsWith(".java") && (linked || path.matches("(lib|resources|examples)/.*"))) {
                files.putIfAbsent(linked ? path : path.replaceFirst("^examples/", testFolder), bytes);
            }
        });
        // The handout's own folder is the working folder.
        CourseFile.contents(exercise.environment().files()).forEach(files::putIfAbsent);
        return files;
    }

    private static Map<String, String> templateValues(Exercise exercise, List<Source> answer, List<Source> tests) {
        String main = Stream.concat(answer.stream(), exercise.given().stream())
                .filter(source -> source.name().equals(exercise.className() + ".java"))
                .map(Handout::inPackage)
                .findFirst()
                .orElse(exercise.className() + ".java");
        List<Integer> levels = exercise.java().usable();
        Text ownTests = exercise.solution().studentTests().asked()
                ? Text.tr("Your own tests earn points too. Write them in `test`, and hand them in with your answer.")
                : Text.EMPTY;
        return Map.ofEntries(
                Map.entry("java", levels.get(levels.size() - 1).toString()),
                Map.entry("levels", levels.stream().map(String::valueOf).collect(Collectors.joining(" "))),
                Map.entry("profiles", profiles(levels)),
                Map.entry("artifact", exercise.id().replaceAll("[^A-Za-z0-9_.-]", "_")),
                Map.entry("class", main.replaceFirst("\\.java$", "").replace('/', '.')),
                Map.entry("answer", answer.size() == 1 ? inPackage(answer.get(0)) : ""),
                Map.entry("libraries", dependencies(exercise, tests)),
                Map.entry("tests", testFolder(exercise)),
                Map.entry("own", ownTests.en().isEmpty() ? "" : "\n" + ownTests.en()),
                Map.entry("ownzh", ownTests.zhTw()),
                Map.entry("runner", ExampleRunner.class.getName()));
    }

    /** Maven has one folder for tests, so the examples go where students are to write their own. */
    private static String testFolder(Exercise exercise) {
        return exercise.solution().studentTests().asked() ? "test" : "examples";
    }

    /** Where a student's tools expect it, wherever the author keeps it. */
    private static String inPackage(Source source) {
        return PackageFolder.of(source.text()) + source.name();
    }

    /** They raise the POM's level with the student's JDK. Of those that are active, the last counts. */
    private static String profiles(List<Integer> levels) {
        String profile = """
                    <profile>
                      <id>java-%1$d</id>
                      <activation><jdk>[%1$d,)</jdk></activation>
                      <properties><maven.compiler.release>%1$d</maven.compiler.release></properties>
                    </profile>
                """;
        return levels.size() == 1
                ? ""
                : levels.stream()
                        .sorted()
                        .skip(1)
                        .map(profile::formatted)
                        .collect(Collectors.joining("", "  <profiles>\n", "  </profiles>\n"));
    }

    /** What the POM needs besides JUnit 5. */
    private static String dependencies(Exercise exercise, List<Source> examples) {
        String entry =
                "    <dependency>\n      <groupId>%s</groupId>\n      <artifactId>%s</artifactId>\n      <version>%s</version>\n      %s\n    </dependency>\n";
        StringBuilder xml = new StringBuilder();
        TEST_LIBRARIES.forEach((use, library) -> {
            boolean offered = library.contains("assertj")
                    && exercise.solution().studentTests().asked();
            if (offered
                    || examples.stream()
                            .anyMatch(example ->
                                    Pattern.compile(use).matcher(example.text()).find())) {
                String[] parts = library.split(":", -1);
                xml.append(entry.formatted(parts[0], parts[1], parts[2], "<scope>test</scope>"));
            }
        });
        for (CourseFile jar : exercise.environment().libraries()) {
            String place = "<scope>system</scope><systemPath>${project.basedir}/lib/"
                    + StringEscapeUtils.escapeXml10(jar.path()) + "</systemPath>";
            xml.append(entry.formatted("lib", jar.path().replaceAll("[^A-Za-z0-9_.-]", "_"), "1", place));
        }
        return xml.toString();
    }

    private static byte[] unlinked(String markdown) {
        return LINK_TO_A_NEIGHBOUR.matcher(markdown).replaceAll("$1").getBytes(UTF_8);
    }

    private static boolean isEmptyFolder(Path path) throws IOException {
        if (!Files.isDirectory(path)) {
            return false;
        }
        try (Stream<Path> children = Files.list(path)) {
            return children.findAny().isEmpty();
        }
    }
}
