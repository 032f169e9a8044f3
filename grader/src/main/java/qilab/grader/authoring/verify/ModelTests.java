package qilab.grader.authoring.verify;

import java.util.List;
import java.util.stream.Stream;
import qilab.grader.Grader;
import qilab.grader.course.AuthorFiles;
import qilab.grader.course.Exercise;
import qilab.grader.course.Variant;
import qilab.grader.feedback.Source;
import qilab.grader.feedback.Text;
import qilab.grader.studenttests.StudentTestCheck;

/** Proves that a student's own tests can earn all their points, and that the tests which students are given earn none. */
record ModelTests(Grader grader, Exercise exercise, AuthorFiles supplement) {

    void addTo(Verifier.Findings findings) {
        if (!exercise.solution().studentTests().asked()) {
            return;
        }
        String folder = "solutions/" + exercise.id() + "/model-tests";
        if (supplement.modelTests().isEmpty()) {
            findings.complaints()
                    .add(Text.tr(
                            "{0}: it has no test, so nothing shows that students can catch every wrong answer. Add JUnit tests there, as a student would write them.",
                            folder));
        } else {
            tryModel(folder, findings);
        }
        String open = "exercises/" + exercise.id();
        List<Source> supplied = Stream.concat(
                        in(open + "/skeleton", exercise.skeleton()), in(open + "/examples", supplement.examples()))
                .toList();
        for (Variant fault : grader.tryTests(exercise, supplied).caught()) {
            findings.complaints()
                    .add(Text.tr(
                            "{0}: the tests in the skeleton or the examples catch it, so students earn points for nothing. Weaken those tests, or give it \"student-tests: false\".",
                            fault.place()));
        }
    }

    private void tryModel(String folder, Verifier.Findings findings) {
        StudentTestCheck.Trial trial =
                grader.tryTests(exercise, in(folder, supplement.modelTests()).toList());
        findings.complaints().addAll(trial.flaws());
        for (String test : trial.unsound()) {
            findings.complaints()
                    .add(Text.tr(
                            "{0}: {1} does not pass on the reference every time. Correct the test or the reference.",
                            folder, test));
        }
        for (Variant fault : exercise.solution().studentTests().faults()) {
            if (trial.missed().contains(fault)) {
                findings.complaints()
                        .add(Text.tr(
                                "{0}: no test in {1} catches it. Add one, or give it \"student-tests: false\" if it behaves as the reference does.",
                                fault.place(), folder));
            } else if (!trial.caught().contains(fault)) {
                findings.warnings()
                        .add(Text.tr(
                                "{0}: it does not count for students' tests, since it does not compile, uses something forbidden or lacks a part of the skeleton. Give it \"student-tests: false\".",
                                fault.place()));
            }
        }
    }

    private static Stream<Source> in(String folder, List<Source> sources) {
        return sources.stream().map(source -> new Source(folder + "/" + source.path(), source.text()));
    }
}
