package qilab.grader.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import qilab.grader.benchmark.RefereeBenchmark;
import qilab.grader.benchmark.SimilarityBenchmark;
import qilab.grader.benchmark.SpeedBenchmark;
import qilab.grader.cache.Cache;
import qilab.grader.cache.ScratchFolder;
import qilab.grader.course.Course;
import qilab.grader.course.Exercise;
import qilab.grader.feedback.Source;
import qilab.grader.feedback.Text;
import qilab.grader.feedback.UsageException;

@Command(
        name = "benchmark",
        description = "Measure the speed of grading or of finding similar code, or the referee's power.",
        subcommands = {BenchmarkCommand.Speed.class, BenchmarkCommand.Similarity.class, BenchmarkCommand.Power.class})
final class BenchmarkCommand {
    private BenchmarkCommand() {}

    private static int positive(String option, int value) {
        if (value < 1) {
            throw new UsageException(Text.tr("{0} must be 1 or more.", option));
        }
        return value;
    }

    @Command(
            name = "speed",
            description = "Run qilab beside javac plus the JUnit console launcher. Start it in qilab's own folder.")
    @SuppressWarnings("NullAway.Init") // picocli sets the fields.
    static final class Speed implements Callable<Integer> {
        @Spec
        private CommandSpec spec;

        @Mixin
        private CourseOptions options;

        @Parameters(
                arity = "0..1",
                paramLabel = "ID",
                description = "By default, the first exercise that has a baseline.")
        private @Nullable String id;

        @Option(
                names = "--beside",
                paramLabel = "ID",
                split = ",",
                description = "Exercises to time too. By default, all others.")
        private @Nullable List<String> beside;

        @Option(
                names = "--submissions",
                paramLabel = "N",
                defaultValue = "300",
                description = "For throughput. By default 300.")
        private int submissions;

        @Option(names = "--baseline-submissions", paramLabel = "N", description = "By default, as many.")
        private @Nullable Integer baselineSubmissions;

        @Option(
                names = "--gradings",
                paramLabel = "N",
                defaultValue = "3000",
                description = "For memory. By default 3000.")
        private int gradings;

        @Override
        public Integer call() throws IOException, InterruptedException {
            SpeedBenchmark.Sizes sizes = new SpeedBenchmark.Sizes(
                    positive("--submissions", submissions),
                    positive("--baseline-submissions", Objects.requireNonNullElse(baselineSubmissions, submissions)),
                    positive("--gradings", gradings));
            Course course = options.course();
            Path launcher = Path.of(System.getProperty("os.name").startsWith("Windows") ? "qilab.cmd" : "qilab")
                    .toAbsolutePath();
            Exercise exercise = (id == null ? course.exercises().stream() : Stream.of(course.exercise(id)))
                    .filter(candidate -> Files.isRegularFile(launcher)
                            && (Files.exists(baseline(candidate))
                                    || !candidate.solution().tests().isEmpty()))
                    .findFirst()
                    .orElseThrow(
                            () -> new UsageException(
                                    Text.tr(
                                            "Run this in the folder of the qilab launcher, on an exercise that has ordinary tests or solutions/ID/baseline/BaselineTest.java.")));
            List<Exercise> others = beside == null
                    ? course.exercises().stream()
                            .filter(other -> !other.id().equals(exercise.id()))
                            .toList()
                    : beside.stream().map(course::exercise).toList();
            List<Source> tests = Files.exists(baseline(exercise))
                    ? List.of(new Source("BaselineTest.java", Files.readString(baseline(exercise))))
                    : exercise.solution().tests().sources();
            try (ScratchFolder work = Cache.forUser().scratch()) {
                new SpeedBenchmark(
                                launcher,
                                options.folder(),
                                exercise,
                                work.path(),
                                spec.commandLine().getOut())
                        .run(tests, others, sizes);
            }
            return ExitStatus.SUCCESS;
        }

        private Path baseline(Exercise exercise) {
            return options.folder()
                    .orElse(Path.of(""))
                    .resolve(Path.of("solutions", exercise.id(), "baseline", "BaselineTest.java"));
        }
    }

    @Command(name = "similarity", description = "Time the search for similar code, beside grading a tenth as many.")
    @SuppressWarnings("NullAway.Init") // picocli sets the fields.
    static final class Similarity implements Callable<Integer> {
        @Spec
        private CommandSpec spec;

        @Mixin
        private CourseOptions options;

        @Parameters(paramLabel = "ID", description = "The exercise to grade.")
        private String id;

        @Option(
                names = "--submissions",
                paramLabel = "N",
                defaultValue = "3000",
                description = "In the largest class. By default 3000.")
        private int submissions;

        @Override
        public Integer call() throws InterruptedException {
            SimilarityBenchmark.run(
                    options.course().exercise(id),
                    positive("--submissions", submissions),
                    spec.commandLine().getOut());
            return ExitStatus.SUCCESS;
        }
    }

    @Command(name = "referee", description = "Count how often known faults are detected, and fair shuffles failed.")
    @SuppressWarnings("NullAway.Init") // picocli sets the fields.
    static final class Power implements Callable<Integer> {
        @Spec
        private CommandSpec spec;

        @Option(
                names = "--fair",
                paramLabel = "N",
                defaultValue = "2000",
                description = "Gradings of fair shuffles. By default 2000.")
        private int fair;

        @Option(
                names = "--faulty",
                paramLabel = "N",
                defaultValue = "100",
                description = "Gradings of each fault. By default 100.")
        private int faulty;

        @Override
        public Integer call() {
            return RefereeBenchmark.run(
                            positive("--fair", fair),
                            positive("--faulty", faulty),
                            spec.commandLine().getOut())
                    ? ExitStatus.SUCCESS
                    : ExitStatus.FELL_SHORT;
        }
    }
}
