package qilab.web.study;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import qilab.grader.compile.StudentTestFiles;
import qilab.grader.compile.text.CompactSource;
import qilab.grader.course.Exercise;
import qilab.grader.feedback.Problem;
import qilab.grader.feedback.Source;
import qilab.grader.feedback.Text;
import qilab.grader.intake.Submission;
import qilab.grader.report.RunResult;

/** Finds the class that Run starts: the exercise's own if it has a {@code main}, or else the first that has one. */
final class RunTarget {
    static final RunResult NONE = new RunResult(
            List.of(
                    Problem.of(
                            Text.tr(
                                    "None of your classes has a main method. This exercise needs none, but you can add public static void main(String[] args) to any class to try your code."))),
            "",
            null,
            List.of());

    private RunTarget() {}

    /** Files that cannot be read go to the grader as they are, which says why. */
    static Optional<Exercise> of(Submission submission, Exercise exercise) {
        return submission.problems().isEmpty() ? among(submission.sources(), exercise) : Optional.of(exercise);
    }

    /** The exercise with that class as its own; empty if neither the files nor its skeleton have a {@code main}. */
    static Optional<Exercise> among(List<Source> files, Exercise exercise) {
        return Stream.concat(new StudentTestFiles(exercise).withoutTests(files).stream(), exercise.given().stream())
                .filter(RunTarget::hasMain)
                .flatMap(file -> mainClass(file, exercise).stream())
                .max(Comparator.comparing(exercise.className()::equals))
                .map(className -> withClass(exercise, className))
                .or(() -> exercise.skeleton().stream().anyMatch(RunTarget::hasMain)
                        ? Optional.of(exercise)
                        : Optional.empty());
    }

    private static boolean hasMain(Source file) {
        return new JavaOutline(file).methods().contains("main");
    }

    private static Optional<String> mainClass(Source file, Exercise exercise) {
        if (CompactSource.is(file.text())) {
            return Optional.of(CompactSource.className(file.name()));
        }
        List<String> classes = new JavaOutline(file).classes();
        return Stream.concat(
                        Stream.of(exercise.className(), file.name().replaceFirst("\\.java$", "")), classes.stream())
                .filter(classes::contains)
                .findFirst();
    }

    private static Exercise withClass(Exercise exercise, String className) {
        return new Exercise(
                exercise.id(),
                exercise.order(),
                exercise.title(),
                exercise.unit(),
                exercise.teaches(),
                exercise.plan(),
                className,
                exercise.showReference(),
                exercise.similarity(),
                exercise.limits(),
                exercise.java(),
                exercise.statement(),
                exercise.skeleton(),
                exercise.given(),
                exercise.environment(),
                exercise.rubric(),
                exercise.solution());
    }
}
