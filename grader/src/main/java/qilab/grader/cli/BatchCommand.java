package qilab.grader.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import qilab.grader.Grader;
import qilab.grader.batch.BatchRun;
import qilab.grader.batch.ProgressBar;
import qilab.grader.batch.download.DownloadLayout;
import qilab.grader.cache.Cache;
import qilab.grader.course.Exercise;
import qilab.grader.feedback.Text;
import qilab.grader.feedback.UsageException;
import qilab.grader.intake.Intake;

@Command(name = "batch", description = "Grade a whole class from a Moodle, Canvas or Blackboard download, or a folder.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class BatchCommand implements Callable<Integer> {
    private static final int MOST_JOBS = 256;

    @Spec
    private CommandSpec spec;

    @Mixin
    private CourseOptions options;

    @Mixin
    private EncodingOption encoding;

    @Parameters(index = "0", paramLabel = "ID", description = "The exercise; see qilab list.")
    private String id;

    @Parameters(
            index = "1",
            paramLabel = "PATH",
            description = "The download, or a folder with a folder, file or zip for each student.")
    private Path download;

    @Option(
            names = "--out",
            required = true,
            paramLabel = "DIR",
            description = "The folder for the results. A run into the same folder resumes, and lists changed scores.")
    private Path out;

    @Option(
            names = "--sheet",
            paramLabel = "FILE",
            description = "Moodle's grading worksheet or Canvas's gradebook, of which a copy is filled in.")
    private @Nullable Path sheet;

    @Option(
            names = "--column",
            paramLabel = "HEADING",
            description = "The sheet's column for the marks, where it is in doubt.")
    private @Nullable String column;

    @Option(
            names = "--layout",
            paramLabel = "NAME",
            description = "moodle, canvas, blackboard or plain. By default, told from the names in the download.")
    private @Nullable DownloadLayout layout;

    @Option(
            names = "--jobs",
            paramLabel = "N",
            description = "How many to grade at once. By default, the number of cores.")
    private int jobs = Math.min(MOST_JOBS, Runtime.getRuntime().availableProcessors());

    @Option(names = "--regrade", description = "Grade everyone, also those whose last report still holds.")
    private boolean regrade;

    @Option(
            names = "--earlier",
            paramLabel = "PATH",
            description = "An earlier class's download or results, to look for similar code in too. May be repeated.")
    private List<Path> earlier = new ArrayList<>();

    @Option(
            names = "--count-common",
            description = "In the search for similar code, count also what much of the class has in common.")
    private boolean countCommon;

    @Option(names = "--no-similarity", description = "Do not look for similar code.")
    private boolean noSimilarity;

    @Override
    public Integer call() throws IOException {
        if (jobs < 1 || jobs > MOST_JOBS) {
            throw new UsageException(Text.tr("--jobs has to be from 1 to {0}.", MOST_JOBS));
        }
        if (column != null && sheet == null) {
            throw new UsageException(Text.tr("--column needs --sheet."));
        }
        boolean askedToCompare = countCommon || !earlier.isEmpty();
        if (noSimilarity && askedToCompare) {
            throw new UsageException(Text.tr("--no-similarity cannot be used with --earlier or --count-common."));
        }
        Cache cache = Cache.forUser();
        Locale language = options.language();
        Exercise exercise = options.course().exercise(id);
        PrintWriter err = spec.commandLine().getErr();
        BatchRun.Comparing comparing = askedToCompare || (exercise.similarity() && !noSimilarity)
                ? new BatchRun.Comparing(earlier, countCommon)
                : null;
        BatchRun.Request request =
                new BatchRun.Request(exercise, download, out, language, layout, sheet, column, regrade, comparing);
        try (BatchRun batch = new BatchRun(request, new Intake(exercise, encoding.charset(), cache));
                Grader grader = Grader.start(cache, jobs)) {
            grader.prepare(exercise);
            grader.isolation().warning().ifPresent(warning -> err.println("qilab: " + warning.in(language)));
            ProgressBar progress = new ProgressBar(err, Terminal.isInteractive(), language, System::nanoTime);
            spec.commandLine()
                    .getOut()
                    .print(batch.run(submission -> grader.grade(exercise, submission), jobs, progress));
        }
        return ExitStatus.SUCCESS;
    }
}
