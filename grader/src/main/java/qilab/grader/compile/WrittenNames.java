package qilab.grader.compile;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import qilab.grader.compile.text.BinaryNames;
import qilab.grader.compile.text.Token;
import qilab.grader.course.Exercise;
import qilab.grader.feedback.Source;

/**
 * Grading forgives an answer another package or another name for its class, and the student's own tests then use
 * those. So a program is given these names while the tests are compiled, and the tests get the program's afterwards.
 */
final class WrittenNames {
    /** By each package of the program that the tests know as another, that other. */
    private final Map<String, String> packages = new HashMap<>();

    private final Map<String, String> written = new HashMap<>();
    private final Program program;

    /** @param program the student's answer or any other */
    WrittenNames(Exercise exercise, List<Source> tests, Program answer, Program program) {
        this.program = program;
        Set<String> words = Token.words(tests.stream().map(Source::text).toList());
        Set<String> homes = tests.stream()
                .flatMap(test -> BinaryNames.declaredIn(test.text()).stream())
                .map(BinaryNames::packageOf)
                .collect(Collectors.toSet());
        answer.units().values().stream()
                .flatMap(unit -> BinaryNames.declaredIn(unit.source().text()).stream())
                .filter(declared -> !answer.classes().containsKey(declared))
                .filter(declared -> homes.contains(BinaryNames.packageOf(declared))
                        || words.contains(BinaryNames.simple(BinaryNames.packageOf(declared))))
                .forEach(declared -> answer.classes().keySet().stream()
                        .filter(moved -> BinaryNames.simple(moved).equals(BinaryNames.simple(declared)))
                        .forEach(moved ->
                                packages.putIfAbsent(BinaryNames.packageOf(moved), BinaryNames.packageOf(declared))));
        if (!exercise.keepsPackages() && homes.size() == 1) {
            packages.putIfAbsent("", homes.iterator().next());
        }
        String ownName = BinaryNames.simple(answer.mainClass());
        String main = words.contains(ownName) ? ownName : exercise.className();
        for (String name : program.classes().keySet()) {
            String home = BinaryNames.packageOf(name);
            String simple = (name + "$").startsWith(program.mainClass() + "$")
                    ? main + name.substring(program.mainClass().length())
                    : BinaryNames.simple(name);
            written.put(name, BinaryNames.of(packages.getOrDefault(home, home), simple));
        }
    }

    /** The program's classes, as the tests know them. */
    Map<String, byte[]> asWritten() {
        return ClassFiles.withNames(program.classes(), written);
    }

    /** Tests that shared a package with the program still do. */
    Map<String, byte[]> asGraded(Map<String, byte[]> tests) {
        Map<String, String> graded = new HashMap<>();
        written.forEach((name, known) -> graded.put(known, name));
        packages.forEach((home, known) -> tests.keySet().stream()
                .filter(test -> BinaryNames.packageOf(test).equals(known))
                .forEach(test -> graded.putIfAbsent(test, BinaryNames.of(home, BinaryNames.simple(test)))));
        return ClassFiles.withNames(tests, graded);
    }
}
