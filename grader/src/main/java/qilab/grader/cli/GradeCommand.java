package qilab.grader.cli;

import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import qilab.grader.Grader;
import qilab.grader.cache.Cache;
import qilab.grader.course.Exercise;
import qilab.grader.feedback.Language;
import qilab.grader.intake.Intake;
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
        JUNIT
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
            paramLabel = "text|json|junit",
            defaultValue = "text",
            description = "The form of the report.")
    private Format format;

    @Override
    public Integer call() {
        Cache cache = Cache.forUser();
        Language language = options.language();
        try (Grader grader = Grader.startForOne(cache)) {
            Exercise exercise = options.course().exercise(id);
            Report report = grader.grade(exercise, new Intake(exercise, encoding.charset(), cache).fromPath(path));
            grader.isolation()
                    .warning()
                    .ifPresent(warning -> spec.commandLine().getErr().println("qilab: " + warning.in(language)));
            spec.commandLine()
                    .getOut()
                    .print(
                            switch (format) {
                                case JUNIT -> JunitReport.render(report, language);
                                case TEXT -> TextReport.render(report, language);
                                case JSON -> JsonReport.render(report, language) + "\n";
                            });
            if (report.status() == Report.Status.GRADER_ERROR) {
                return Exit.OUR_FAULT;
            }
            return report.fullMarks() ? Exit.SUCCESS : Exit.FELL_SHORT;
        }
    }
}
