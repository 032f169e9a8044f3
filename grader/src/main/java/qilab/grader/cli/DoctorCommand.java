package qilab.grader.cli;

import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;
import qilab.grader.Grader;
import qilab.grader.cache.Cache;
import qilab.grader.course.Course;
import qilab.grader.course.Exercise;
import qilab.grader.course.JavaLevel;
import qilab.grader.feedback.Text;
import qilab.grader.report.Report;
import qilab.grader.report.TextReport;
import qilab.grader.sandbox.Isolation;

@Command(name = "doctor", description = "Show the JDK and the active isolation, and how to improve them.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class DoctorCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Mixin
    private CourseOptions options;

    @Override
    public Integer call() throws IOException {
        Cache cache = Cache.forUser();
        say(Text.plain(VersionProvider.text()));
        say(Text.tr("Java: {0}, in {1}", Runtime.version(), System.getProperty("java.home")));
        say(Text.tr(
                "Submissions are compiled as Java {0}, unless their exercise sets \"java\".",
                JavaLevel.OF_JDK.number()));
        say(Text.tr("Cache: {0}", cache.root()));
        try (Grader grader = Grader.startForOne(cache)) {
            Isolation isolation = grader.isolation();
            say(Text.tr("Isolation: {0}.", isolation.id())
                    .then(isolation
                            .warning()
                            .orElse(Text.tr(
                                    "All three layers are active: a separate JVM, the allow-list, and bubblewrap."))));
            return tryGrading(grader);
        }
    }

    /** Only a real grading shows that the compiler, the cache and a worker all work. */
    private int tryGrading(Grader grader) {
        Exercise exercise = Course.builtIn().exercises().get(0);
        Report report = grader.gradeReference(exercise);
        if (report.fullMarks()) {
            say(Text.tr("Grading: works."));
            return ExitStatus.SUCCESS;
        }
        say(Text.tr("Grading: a right answer did not get full marks."));
        spec.commandLine().getOut().print(TextReport.render(report, options.language()));
        return ExitStatus.OUR_FAULT;
    }

    private void say(Text text) {
        spec.commandLine().getOut().println(text.in(options.language()));
    }
}
