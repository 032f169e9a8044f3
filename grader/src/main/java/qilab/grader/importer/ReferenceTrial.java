package qilab.grader.importer;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import qilab.grader.Grader;
import qilab.grader.authoring.ProblemText;
import qilab.grader.check.Hidden;
import qilab.grader.course.Course;
import qilab.grader.course.CourseFile;
import qilab.grader.course.Environment;
import qilab.grader.course.Exercise;
import qilab.grader.course.Limits;
import qilab.grader.course.Permission;
import qilab.grader.feedback.Source;
import qilab.grader.feedback.Text;
import qilab.grader.intake.Submission;
import qilab.grader.report.CheckResult;
import qilab.grader.report.Report;

/** Grades a draft of an exercise, and gives it the permissions and limits that its reference needs. */
final class ReferenceTrial {
    private static final int MOST_HEAP_MIB = 2048;
    private static final int MOST_OUTPUT_KIB = 4096;
    private static final int MOST_NAMED = 5;

    private final Grader grader;
    private final ExerciseUpdate update;
    private final Path draft;
    private final String id;
    private Exercise exercise;
    private Report report;

    /** @param draft a course that holds nothing yet but shared code */
    ReferenceTrial(Grader grader, ExerciseUpdate update, Path draft, String id) throws IOException {
        this.grader = grader;
        this.update = update;
        this.draft = draft;
        this.id = id;
        exercise = read(UnaryOperator.identity());
        Set<Permission> needs = grader.needs(exercise);
        if (!needs.isEmpty()) {
            exercise = read(settings -> settings.allowing(needs));
        }
        do {
            report = grader.gradeReference(exercise);
        } while (raiseLimit());
    }

    /** Why the reference does not get full marks; empty if it does. */
    List<Text> faults() {
        Stream<Text> problems = report.problems().stream().map(ProblemText::of);
        Stream<Text> failures = report.checks().stream()
                .filter(check -> report.status() == Report.Status.GRADED && !check.passed())
                .map(check -> Text.tr("{0}: {1}", check.id(), Objects.requireNonNullElse(check.message(), Text.EMPTY)));
        return Stream.concat(problems, failures).limit(4 * MOST_NAMED).toList();
    }

    Report report() {
        return report;
    }

    /** What the exercise has, and what its skeleton earns. */
    List<Text> findings() {
        List<Text> found = new ArrayList<>();
        Environment environment = exercise.environment();
        list(found, Text.tr("Allowed: {0}"), environment.allow().stream().map(Permission::id));
        list(found, Text.tr("Given code: {0}"), exercise.given().stream().map(Source::name));
        list(found, Text.tr("Libraries: {0}"), environment.libraries().stream().map(CourseFile::path));
        list(
                found,
                Text.tr("Libraries for the tests alone: {0}"),
                exercise.solution().tests().libraries().stream().map(CourseFile::path));
        list(
                found,
                Text.tr("Data files, which students can read: {0}"),
                environment.files().stream().map(CourseFile::path));
        list(
                found,
                Text.tr("Hidden tests: {0}"),
                report.checks().stream()
                        .filter(check -> check.hidden() != Hidden.NOTHING)
                        .map(CheckResult::id));
        if (!exercise.limits().equals(Limits.DEFAULT)) {
            found.add(Text.tr(
                    "Limits: {0} MiB of memory, {1} KiB of output",
                    exercise.limits().heapMiB(), exercise.limits().outputBytes() / 1024));
        }
        Report skeleton = grader.grade(exercise, Submission.of(exercise.skeleton()));
        List<String> passed = skeleton.checks().stream()
                .filter(CheckResult::passed)
                .map(CheckResult::id)
                .toList();
        if (!passed.isEmpty()) {
            found.add(Text.tr("The skeleton already passes: {0}", String.join(", ", passed)));
        }
        skeleton.problems().stream()
                .limit(1)
                .forEach(problem -> found.add(
                        Text.tr("The skeleton cannot be graded as it is:").then(ProblemText.of(problem))));
        return found;
    }

    private static void list(List<Text> found, Text heading, Stream<String> items) {
        List<String> all = items.toList();
        if (!all.isEmpty()) {
            found.add(heading.with(String.join(", ", all.subList(0, Math.min(all.size(), 2 * MOST_NAMED)))
                    + (all.size() > 2 * MOST_NAMED ? ", ... (" + all.size() + ")" : "")));
        }
    }

    /** Time needs no setting, since each test's limit follows what the reference takes. */
    private boolean raiseLimit() throws IOException {
        String said = report.checks().stream()
                .map(check -> String.valueOf(check.message()))
                .collect(Collectors.joining("\n"));
        int heap = exercise.limits().heapMiB();
        int output = exercise.limits().outputBytes() / 1024;
        if (said.contains(heap + " MiB (OutOfMemoryError)") && heap < MOST_HEAP_MIB) {
            exercise = read(settings -> settings.withLimit("heap-mib", Math.min(4 * heap, MOST_HEAP_MIB)));
        } else if (said.contains("limit of " + output + " KiB") && output < MOST_OUTPUT_KIB) {
            exercise = read(settings -> settings.withLimit("output-kib", Math.min(8 * output, MOST_OUTPUT_KIB)));
        } else {
            return false;
        }
        return true;
    }

    private Exercise read(UnaryOperator<ImportedSettings> change) throws IOException {
        update.set(change.apply(update.settings().orElseThrow()));
        update.draftIn(draft);
        return Course.at(draft).exercise(id);
    }
}
