package qilab.grader.studenttests;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import qilab.grader.compile.CompiledTests;
import qilab.grader.compile.Program;
import qilab.grader.course.Environment;
import qilab.grader.feedback.Source;
import qilab.grader.feedback.Text;
import qilab.grader.feedback.Visible;
import qilab.grader.guard.GuardedTests;
import qilab.grader.guard.Violation;
import qilab.grader.testrun.TestClasses;

/**
 * A student's tests, compiled against one program and guarded.
 *
 * @param errors in javac's words, which may tell what that program declares
 * @param refusals what the guard took out, or why nothing can run
 */
record PreparedTests(CompiledTests compiled, TestClasses classes, List<Flaw> errors, List<Flaw> refusals) {
    private static final int LONGEST_ERROR = 300;

    /** @param line 0 if it is not known */
    record Flaw(Source file, int line, Text message) {
        boolean isAt(Flaw other) {
            return file.equals(other.file) && line == other.line;
        }
    }

    /** @param taken whether an answer that they are to run on has a class of this binary name */
    static PreparedTests of(
            List<Source> sources,
            CompiledTests compiled,
            Program program,
            Predicate<String> taken,
            Environment environment) {
        List<Flaw> errors = compiled.uncompiled().stream()
                .map(error -> new Flaw(
                        fileOf(sources, file -> file.path().equals(error.file())),
                        error.line(),
                        Text.inEach(
                                language -> Visible.shortened(error.message().in(language), LONGEST_ERROR))))
                .toList();
        Optional<String> clash =
                compiled.classes().keySet().stream().filter(taken).min(Comparator.naturalOrder());
        GuardedTests guarded = clash.isPresent()
                ? new GuardedTests(Map.of(), List.of(clashing(clash.get())))
                : GuardedTests.of(compiled.classes(), program.classes(), environment);
        List<Flaw> refusals = new ArrayList<>();
        for (Violation use : guarded.violations()) {
            Source file = fileOf(sources, source -> source.name().equals(use.sourceFile()));
            refusals.add(new Flaw(file, use.line(), use.message().then(use.hint())));
        }
        return new PreparedTests(compiled, TestClasses.of(guarded, sources), errors, refusals);
    }

    boolean canRun() {
        return !classes.roots().isEmpty();
    }

    private static Violation clashing(String className) {
        return new Violation(
                className.replaceFirst(".*\\.", "") + ".java",
                0,
                Text.tr("Your tests declare a class {0}, and so does the code that they are to test.", className),
                Text.tr("Give yours another name."));
    }

    private static Source fileOf(List<Source> sources, Predicate<Source> wanted) {
        return sources.stream().filter(wanted).findFirst().orElse(sources.get(0));
    }
}
