package qilab.grader.studenttests;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import qilab.grader.compile.Compiler;
import qilab.grader.compile.Program;
import qilab.grader.compile.StudentTestFiles;
import qilab.grader.course.Exercise;
import qilab.grader.course.StudentTestRules;
import qilab.grader.course.Variant;
import qilab.grader.feedback.Source;
import qilab.grader.feedback.Text;
import qilab.grader.feedback.UsageException;
import qilab.grader.judge.ExtraCheck;
import qilab.grader.judge.ScoredCheck;
import qilab.grader.proxy.GuardedProgram;
import qilab.grader.report.CheckResult;
import qilab.grader.sandbox.Sandbox;
import qilab.grader.studenttests.PreparedTests.Flaw;

/** The check {@code student-tests}. Its score depends on the student's tests alone, and not on their answer. */
public final class StudentTestCheck implements ExtraCheck {
    private final Exercise exercise;
    private final GuardedProgram reference;
    private final PlantedFaults faults;
    private final Compiler compiler;
    private final Sandbox sandbox;
    private final ScoredCheck check;

    /**
     * How some tests of the author's did.
     *
     * @param unsound the ids of those that do not pass steadily on the reference
     * @param flaws each with its file and line
     */
    public record Trial(List<Variant> caught, List<Variant> missed, List<String> unsound, List<Text> flaws) {}

    /**
     * @param screening gives an answer that is ready to run, or nothing if it cannot be
     * @throws UsageException if no wrong answer can be caught
     */
    public StudentTestCheck(
            Exercise exercise,
            GuardedProgram reference,
            Function<List<Source>, Optional<GuardedProgram>> screening,
            Compiler compiler,
            Sandbox sandbox) {
        StudentTestRules rules = exercise.solution().studentTests();
        this.exercise = exercise;
        this.reference = reference;
        this.faults = PlantedFaults.of(exercise, reference, screening);
        this.compiler = compiler;
        this.sandbox = sandbox;
        this.check = new ScoredCheck(
                StudentTestRules.ID, Text.tr("Your own tests catch faults"), rules.points(), rules.hidden());
    }

    @Override
    public CheckResult skipped() {
        return check.skipped(null);
    }

    @Override
    public CheckResult judge(GuardedProgram answer, List<Source> handedIn, List<CheckResult> earlier) {
        Program program = answer.program();
        List<Source> sources = testsAmong(handedIn, program);
        if (sources.isEmpty()) {
            return new StudentTestFeedback(nothingRun(), List.of(), OwnCodeRun.NONE).as(check);
        }
        PreparedTests forOthers = prepare(sources, program, faults.common(), faults::has);
        PreparedTests forOwn = prepare(sources, program, program, answer.classes()::containsKey);
        FaultHunt.Result hunt = hunt(forOthers);
        Set<String> endless = hunt.verdicts().keySet().stream()
                .filter(id -> hunt.verdicts().get(id) == TestVerdict.NEVER_ENDS)
                .collect(Collectors.toSet());
        OwnCodeRun own =
                forOwn.canRun() ? OwnCodeRun.of(sandbox, exercise, answer, sources, forOwn, endless) : OwnCodeRun.NONE;
        return new StudentTestFeedback(hunt, flaws(forOthers, forOwn), own).as(check);
    }

    /** Tries tests as if they had been handed in with the reference. */
    public Trial trial(List<Source> files) {
        List<Source> sources = testsAmong(files, reference.program());
        FaultHunt.Result hunt = nothingRun();
        List<Flaw> flaws = new ArrayList<>();
        if (!sources.isEmpty()) {
            PreparedTests tests = prepare(sources, reference.program(), faults.common(), faults::has);
            hunt = hunt(tests);
            flaws.addAll(tests.errors());
            flaws.addAll(tests.refusals());
        }
        Set<TestVerdict> unsound = Set.of(TestVerdict.FAILS, TestVerdict.UNSTEADY, TestVerdict.NEVER_ENDS);
        return new Trial(
                hunt.caught(),
                hunt.missed(),
                hunt.verdicts().entrySet().stream()
                        .filter(test -> unsound.contains(test.getValue()))
                        .map(Map.Entry::getKey)
                        .toList(),
                flaws.stream()
                        .map(flaw -> Text.tr("{0}, line {1}:", flaw.file().path(), Math.max(1, flaw.line()))
                                .then(flaw.message()))
                        .toList());
    }

    private List<Source> testsAmong(List<Source> files, Program answer) {
        return new StudentTestFiles(exercise)
                .among(
                        files,
                        answer.units().values().stream()
                                .map(Program.Unit::source)
                                .toList());
    }

    private PreparedTests prepare(List<Source> sources, Program answer, Program tested, Predicate<String> taken) {
        return PreparedTests.of(
                sources,
                compiler.compileStudentTests(exercise, sources, answer, tested),
                tested,
                taken,
                exercise.environment());
    }

    private FaultHunt.Result hunt(PreparedTests tests) {
        if (!tests.canRun()) {
            return nothingRun();
        }
        TestMethods methods = new TestMethods(tests.compiled().classes());
        try (FaultHunt hunt = new FaultHunt(sandbox, faults, tests.classes(), methods, exercise.limits())) {
            return hunt.run();
        }
    }

    private FaultHunt.Result nothingRun() {
        return new FaultHunt.Result(
                Map.of(), List.of(), List.copyOf(faults.wrong().keySet()), false);
    }

    /** Of an error against the reference only the line is told, since javac's words could name what is in it. */
    private static List<Flaw> flaws(PreparedTests forOthers, PreparedTests forOwn) {
        List<Flaw> flaws = new ArrayList<>(forOthers.refusals());
        for (Flaw error : forOwn.errors()) {
            Text what = forOthers.errors().stream().anyMatch(error::isAt)
                    ? Text.tr("This does not compile, so what needs it was set aside:")
                    : Text.tr("This does not compile with your own code:");
            flaws.add(new Flaw(error.file(), error.line(), what.then(error.message())));
        }
        Text beyond = Text.tr(
                "This uses a part of your code that the exercise does not ask for, so what needs it was set aside. Tests are run on other answers too, and can rely only on what the task describes.");
        forOthers.errors().stream()
                .filter(error -> forOwn.errors().stream().noneMatch(error::isAt))
                .forEach(error -> flaws.add(new Flaw(error.file(), error.line(), beyond)));
        return flaws;
    }
}
