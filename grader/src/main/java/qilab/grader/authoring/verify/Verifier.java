package qilab.grader.authoring.verify;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import qilab.grader.Grader;
import qilab.grader.authoring.ProblemText;
import qilab.grader.authoring.handout.ExampleVerifier;
import qilab.grader.authoring.mutation.ParallelGrading;
import qilab.grader.cache.Cache;
import qilab.grader.course.AuthorFiles;
import qilab.grader.course.Course;
import qilab.grader.course.Exercise;
import qilab.grader.course.Variant;
import qilab.grader.feedback.Text;
import qilab.grader.feedback.UsageException;
import qilab.grader.intake.Submission;
import qilab.grader.judge.Extent;
import qilab.grader.report.CheckResult;
import qilab.grader.report.Report;

/** Holds an exercise's checks against its own answers, right and wrong, and against what students are told. */
public final class Verifier {
    private final Grader grader;
    private final int parallel;
    private final AnswerLeaks leaks = new AnswerLeaks();
    private final MisplacedFiles placement = new MisplacedFiles();

    public Verifier(Grader grader, int parallel) {
        this.grader = grader;
        this.parallel = parallel;
    }

    /**
     * Each names a file or folder, and the next step.
     *
     * @param complaints none means that the exercise is sound
     */
    public record Findings(List<Text> complaints, List<Text> warnings) {
        /** An assignment with ordinary tests was written to other rules than ours, so what costs no right answer only warns. */
        private List<Text> unlessOrdinary(Exercise exercise) {
            return exercise.solution().tests().isEmpty() ? complaints : warnings;
        }
    }

    public Findings verify(Course course, String id) {
        Findings findings = new Findings(new ArrayList<>(), new ArrayList<>());
        List<Text> complaints = findings.complaints();
        try {
            Exercise exercise = course.exercise(id);
            AuthorFiles supplement = course.supplement(id);
            List<CheckResult> checks = checksOf(exercise);
            complaints.addAll(supplement.staleEdits());
            tryAnswers(exercise, supplement, findings);
            new ModelTests(grader, exercise, supplement).addTo(findings);
            complaints.addAll(grader.complaintsOfExtraChecks(exercise));
            if (exercise.hasGame()) {
                complaints.addAll(GameTrial.complaints(
                        grader.games(), exercise, course.board(id).orElseThrow()));
            }
            complaints.addAll(placement.mistakes(course, exercise));
            complaints.addAll(unknownExercises(course, exercise, supplement));
            TestPatterns.addUnmatched(exercise, checks, findings);
            findings.unlessOrdinary(exercise).addAll(MissingTranslations.missing(exercise, supplement, checks));
            findings.unlessOrdinary(exercise).addAll(PointsTable.disagreements(exercise, checks));
            findings.unlessOrdinary(exercise)
                    .addAll(leaks.in(course, id, supplement.reveals().keySet()));
            complaints.addAll(
                    ExampleVerifier.complaints(course, exercise, supplement.examples(), grader, Cache.forUser()));
            return findings;
        } catch (UsageException mistake) {
            return new Findings(List.of(mistake.text()), List.of());
        }
    }

    /** Ordinary tests are listed by a run of the reference, whose own report says best why there was none. */
    private List<CheckResult> checksOf(Exercise exercise) {
        try {
            return grader.checks(exercise);
        } catch (UsageException mistake) {
            Variant reference = reference(exercise);
            if (exercise.solution().tests().isEmpty()) {
                throw mistake;
            }
            throw new UsageException(ungraded(reference, grader.grade(exercise, Submission.of(reference.sources()))));
        }
    }

    private static Variant reference(Exercise exercise) {
        return new Variant(
                "reference",
                "solutions/" + exercise.id() + "/reference",
                exercise.solution().reference());
    }

    private static List<Text> unknownExercises(Course course, Exercise exercise, AuthorFiles supplement) {
        Stream<Text> required = exercise.plan().requires().stream()
                .filter(id -> id.equals(exercise.id()) || !course.ids().contains(id))
                .map(id -> Text.tr(
                        "exercises/{0}/exercise.yaml: \"requires\" names \"{1}\", which is no other exercise of this course. Correct the id.",
                        exercise.id(), id));
        Stream<Text> revealed = supplement.reveals().keySet().stream()
                .filter(id -> !course.ids().contains(id))
                .map(id -> Text.tr(
                        "exercises/{0}/exercise.yaml: \"reveals\" names \"{1}\", which is no exercise of this course. Correct the id.",
                        exercise.id(), id));
        return Stream.concat(required, revealed).toList();
    }

    private void tryAnswers(Exercise exercise, AuthorFiles supplement, Findings findings) {
        String hidden = "solutions/" + exercise.id();
        List<Variant> answers = new ArrayList<>();
        answers.add(new Variant("skeleton", "exercises/" + exercise.id() + "/skeleton", exercise.skeleton()));
        answers.add(reference(exercise));
        answers.addAll(supplement.right());
        answers.addAll(supplement.wrong());
        // The skeleton is graded as a student's would be, since code that it supplies could earn points by
        // follow-through.
        boolean followThrough = exercise.solution().helpers().followThrough();
        List<Report> reports = ParallelGrading.map(
                answers,
                parallel,
                answer -> grader.grade(
                        exercise,
                        Submission.of(answer.sources()),
                        followThrough && answer.equals(answers.get(0))
                                ? Extent.EVERY_CHECK
                                : Extent.WITHOUT_FOLLOW_THROUGH));
        Report reference = reports.get(1);
        if (reference.status() != Report.Status.GRADED) {
            // Other answers are compared with it, or meet the same broken check.
            findings.complaints().add(ungraded(answers.get(1), reference));
            return;
        }
        for (String helper : grader.missingHelpers(exercise)) {
            findings.complaints()
                    .add(Text.tr(
                            "exercises/{0}/exercise.yaml: \"helpers\" names \"{1}\", which is no method of the reference. Correct the name.",
                            exercise.id(), helper));
        }
        trySkeleton(exercise, answers.get(0), reports.get(0), findings);
        for (int i = 1; i < answers.size(); i++) {
            Variant answer = answers.get(i);
            Report report = reports.get(i);
            if (report.status() == Report.Status.GRADED) {
                disagreements(answer, supplement.wrong().contains(answer), report)
                        .forEach(
                                complaint -> findings.complaints().add(Text.tr("{0}: {1}", answer.place(), complaint)));
            } else {
                findings.complaints().add(ungraded(answer, report));
            }
        }
        List<String> tests = new ArrayList<>();
        for (String check : neverFailed(
                reference, reports.subList(reports.size() - supplement.wrong().size(), reports.size()))) {
            if (TestPatterns.isTest(exercise, check)) {
                tests.add(check);
            } else {
                findings.complaints()
                        .add(Text.tr(
                                "{0}: no wrong answer fails \"{1}\", so nothing shows that it can fail. Add one to wrong.yaml; a skip does not count.",
                                hidden, check));
            }
        }
        if (!tests.isEmpty()) {
            findings.warnings()
                    .add(Text.tr(
                            "{0}: no wrong answer fails {1} of the tests, such as {2}. To prove that they can fail, add some to wrong.yaml.",
                            hidden, tests.size(), tests.get(0)));
        }
    }

    private static void trySkeleton(Exercise exercise, Variant skeleton, Report report, Findings findings) {
        if (report.status() != Report.Status.GRADED) {
            findings.unlessOrdinary(exercise).add(ungraded(skeleton, report));
            return;
        }
        findings.unlessOrdinary(exercise).addAll(UnansweredStubs.withoutAnswer(exercise));
        for (CheckResult check : report.checks()) {
            if (check.score() > 0) {
                Text earned = Text.tr(
                        "it earns points from \"{0}\" before anything is written. Make that check depend on the student's work.",
                        check.id());
                (TestPatterns.isTest(exercise, check.id()) ? findings.warnings() : findings.complaints())
                        .add(Text.tr("{0}: {1}", skeleton.place(), earned));
            }
        }
    }

    private static Text ungraded(Variant answer, Report report) {
        return Text.tr(
                        "{0}: it was not graded ({1}).",
                        answer.place(), report.status().id())
                .then(ProblemText.of(report.problems().get(0)));
    }

    private static List<Text> disagreements(Variant answer, boolean wrong, Report report) {
        List<Text> complaints = new ArrayList<>();
        if (wrong && answer.fails().isEmpty()) {
            complaints.add(Text.tr("\"fails\" names no check. List those that it must fail."));
        }
        Set<String> unknown = new LinkedHashSet<>(answer.fails());
        for (CheckResult check : report.checks()) {
            boolean mustFail = unknown.remove(check.id());
            Text reason = Objects.requireNonNullElse(check.message(), Text.EMPTY);
            if (mustFail && check.passed()) {
                complaints.add(
                        Text.tr("it passes \"{0}\". Strengthen that check, or take it out of \"fails\".", check.id()));
            } else if (!mustFail && !check.passed()) {
                Text next = wrong
                        ? Text.tr("Add it to \"fails\", or correct the check.")
                        : Text.tr("Correct the answer or the check.");
                complaints.add(Text.tr("it does not pass \"{0}\".", check.id())
                        .then(reason)
                        .then(next));
            }
        }
        unknown.forEach(
                id -> complaints.add(Text.tr("\"fails\" names \"{0}\", which is no check. Correct the id.", id)));
        return complaints;
    }

    private static List<String> neverFailed(Report reference, List<Report> wrong) {
        Set<String> failed = wrong.stream()
                .flatMap(report -> report.checks().stream())
                .filter(check -> check.status() == CheckResult.Status.FAILED)
                .map(CheckResult::id)
                .collect(Collectors.toSet());
        return reference.checks().stream()
                .map(CheckResult::id)
                .filter(id -> !failed.contains(id))
                .toList();
    }
}
