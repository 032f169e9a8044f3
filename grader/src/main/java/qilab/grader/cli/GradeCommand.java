package qilab.grader.cli;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import qilab.grader.Grader;
import qilab.grader.cache.Cache;
import qilab.grader.check.Referee;
import qilab.grader.check.Structure;
import qilab.grader.course.Course;
import qilab.grader.course.Exercise;
import qilab.grader.feedback.Text;
import qilab.grader.feedback.UsageException;
import qilab.grader.intake.Intake;
import qilab.grader.intake.Submission;
import qilab.grader.report.GradescopeReport;
import qilab.grader.report.JsonReport;
import qilab.grader.report.JunitReport;
import qilab.grader.report.Report;
import qilab.grader.report.TextReport;

@Command(name = "grade", description = "Grade one file, folder or zip.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class GradeCommand implements Callable<Integer> {
    enum Format {
        TEXT,
        JSON,
        JUNIT,
        GRADESCOPE
    }

    @Spec
    private CommandSpec spec;

    @Mixin
    private CourseOptions options;

    @Mixin
    private EncodingOption encoding;

    @Parameters(index = "0", paramLabel = "ID", description = "The exercise; see qilab list.")
    private String id;

    @Parameters(index = "1", paramLabel = "PATH", description = "The submission.")
    private Path path;

    @Option(
            names = "--format",
            paramLabel = "text|json|junit|gradescope",
            defaultValue = "text",
            description = "The form of the report.")
    private Format format;

    @Option(names = "--watch", description = "Grade again after each save, until Ctrl+C.")
    private boolean watch;

    @Override
    public Integer call() {
        Cache cache = Cache.forUser();
        try (Grader grader = watch ? Grader.start(cache, 1) : Grader.startForOne(cache)) {
            Exercise exercise = options.course().exercise(id);
            Intake intake = new Intake(exercise, encoding.charset(), cache);
            Submission submission = intake.fromPath(path);
            Report report = grader.grade(exercise, submission);
            grader.isolation().warning().ifPresent(this::say);
            print(report);
            LauncherFiles.orderArchive(() -> rehearsal(cache));
            if (watch) {
                report = watch(grader, new SaveWatcher(intake, path), submission, report);
            }
            if (report.status() == Report.Status.GRADER_ERROR) {
                return ExitStatus.OUR_FAULT;
            }
            return report.fullMarks() ? ExitStatus.SUCCESS : ExitStatus.FELL_SHORT;
        }
    }

    /** Grades a built-in reference, so that the archive owes nothing to the user's own command. */
    private static List<String> rehearsal(Cache cache) {
        Course course = Course.builtIn();
        Exercise exercise = course.ids().stream()
                .map(course::exercise)
                .filter(GradeCommand::usesMostOfTheEngine)
                .findFirst()
                .orElseThrow();
        byte[] answer = exercise.solution().reference().get(0).text().getBytes(StandardCharsets.UTF_8);
        Path file =
                cache.file("rehearsal-" + Cache.key(List.of(answer)) + ".java", draft -> Files.write(draft, answer));
        return List.of("grade", exercise.id(), file.toString());
    }

    private static boolean usesMostOfTheEngine(Exercise exercise) {
        return Stream.of(Referee.class, Structure.class)
                .allMatch(service -> exercise.solution().checks().stream()
                        .anyMatch(source -> source.text().contains(service.getName())));
    }

    /** Returns the last report, once this thread is interrupted or nobody reads the output. */
    private Report watch(Grader grader, SaveWatcher saves, Submission first, Report ofFirst) {
        Submission submission = first;
        Report report = ofFirst;
        try {
            while (!spec.commandLine().getOut().checkError()) {
                say(Text.tr("Waiting for the next save of {0}. Ctrl+C stops.", path));
                submission = saves.after(submission);
                spec.commandLine().getErr().println("\n" + "=".repeat(TextReport.WIDTH));
                try {
                    report = grader.grade(options.course().exercise(id), submission);
                    print(report);
                } catch (UsageException inTheEditedCourse) {
                    say(inTheEditedCourse.text());
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return report;
    }

    private void print(Report report) {
        Locale language = options.language();
        spec.commandLine()
                .getOut()
                .print(
                        switch (format) {
                            case JUNIT -> JunitReport.render(report, language);
                            case TEXT -> TextReport.render(report, language);
                            case JSON -> JsonReport.render(report, language) + "\n";
                            case GRADESCOPE -> GradescopeReport.render(report, language) + "\n";
                        });
    }

    private void say(Text text) {
        spec.commandLine().getErr().println("qilab: " + text.in(options.language()));
    }
}
