package qilab.grader.authoring.handout;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import qilab.grader.Grader;
import qilab.grader.authoring.CourseJars;
import qilab.grader.authoring.ProblemText;
import qilab.grader.cache.Cache;
import qilab.grader.cache.ScratchFolder;
import qilab.grader.checkrun.AuthorMistakes;
import qilab.grader.checkrun.CourseSourceFile;
import qilab.grader.compile.StudentTestFiles;
import qilab.grader.course.Course;
import qilab.grader.course.Exercise;
import qilab.grader.feedback.Source;
import qilab.grader.feedback.Text;
import qilab.grader.feedback.UsageException;
import qilab.grader.intake.Submission;
import qilab.grader.judge.Extent;
import qilab.grader.report.Report;

/** Proves that an exercise's visible examples compile with the skeleton, and pass against the reference. */
public final class ExampleVerifier {
    private final Exercise exercise;
    private final String folder;
    private final List<Source> examples;

    private ExampleVerifier(Exercise exercise, List<Source> examples) {
        this.exercise = exercise;
        this.folder = "exercises/" + exercise.id() + "/examples";
        this.examples = examples;
    }

    public static List<Text> complaints(
            Course course, Exercise exercise, List<Source> examples, Grader grader, Cache cache) {
        if (examples.isEmpty()) {
            return List.of();
        }
        ExampleVerifier trial = new ExampleVerifier(exercise, examples);
        try (ScratchFolder scratch = cache.scratch()) {
            List<Path> classPath = new ArrayList<>(CourseJars.of(exercise, cache));
            classPath.add(JunitJar.forExamples(examples, cache));
            List<Source> skeleton = new StudentTestFiles(exercise).withoutTests(exercise.skeleton());
            trial.compile(
                    exercise.solution().reference(),
                    Text.tr("reference"),
                    classPath,
                    scratch.path().resolve("reference"));
            trial.compile(
                    skeleton, Text.tr("skeleton"), classPath, scratch.path().resolve("skeleton"));
            return trial.run(course, grader, scratch.path().resolve("course"));
        } catch (UsageException mistake) {
            return List.of(mistake.text());
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot run the examples: " + e, e);
        }
    }

    /** With no more on the class path than a handout has. */
    private void compile(List<Source> answer, Text name, List<Path> classPath, Path output) throws IOException {
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        try (StandardJavaFileManager files = javac.getStandardFileManager(null, Locale.ROOT, UTF_8)) {
            files.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, List.of(Files.createDirectory(output)));
            files.setLocationFromPaths(StandardLocation.CLASS_PATH, classPath);
            List<CourseSourceFile> inputs = Stream.of(examples, answer, exercise.given())
                    .flatMap(List::stream)
                    .map(CourseSourceFile::new)
                    .toList();
            List<String> options =
                    List.of("--release", Integer.toString(exercise.java().number()), "-proc:none", "-g");
            javac.getTask(Writer.nullWriter(), files, diagnostics, options, null, inputs)
                    .call();
        }
        for (Diagnostic<? extends JavaFileObject> error : diagnostics.getDiagnostics()) {
            if (error.getKind() == Diagnostic.Kind.ERROR) {
                Source source = error.getSource() instanceof CourseSourceFile input ? input.source() : null;
                boolean inAnExample = source != null && examples.contains(source);
                throw AuthorMistakes.at(
                        source != null && inAnExample ? folder + "/" + source.path() : folder,
                        inAnExample ? error.getLineNumber() : 0,
                        Text.tr(
                                "it does not compile with the {0} ({1})",
                                name, error.getMessage(Locale.ROOT).replaceAll("\\s*\n\\s*", "; ")));
            }
        }
    }

    /** Grades the reference as if the examples were the exercise's tests. */
    private List<Text> run(Course course, Grader grader, Path draft) throws IOException {
        String hidden = "solutions/" + exercise.id();
        Map<String, byte[]> files = course.openFiles(exercise.id());
        files.putAll(course.files(hidden + "/reference"));
        files.putAll(course.faultFiles(exercise.id()));
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
            Path path = draft.resolve(file.getKey().replace(folder + "/", hidden + "/tests/"));
            Files.createDirectories(path.getParent());
            Files.write(path, file.getValue());
        }
        Report report = grader.grade(
                Course.at(draft).exercise(exercise.id()),
                Submission.of(exercise.solution().reference()),
                Extent.WITHOUT_FOLLOW_THROUGH);
        if (report.status() != Report.Status.GRADED) {
            // A reference that cannot be run has a complaint of its own.
            return report.problems().stream()
                    .filter(problem -> report.status() == Report.Status.GRADER_ERROR)
                    .map(problem -> Text.inEach(
                            language -> ProblemText.of(problem).in(language).replace(hidden + "/tests", folder)))
                    .toList();
        }
        return report.checks().stream()
                .filter(check -> !check.passed())
                .map(check -> Text.tr(
                        "{0}: the reference fails {1}. Correct the example.",
                        folder,
                        Text.tr("{0} ({1})", check.id(), Objects.requireNonNullElse(check.message(), Text.EMPTY))))
                .toList();
    }
}
