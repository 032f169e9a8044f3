package qilab.grader.compile;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import qilab.grader.compile.select.ExpectedClasses;
import qilab.grader.compile.text.BinaryNames;
import qilab.grader.compile.text.Token;
import qilab.grader.course.Exercise;
import qilab.grader.feedback.Source;

/**
 * What compiling needs to know of an exercise's own sources, which is the same for every submission.
 *
 * @param checked the names in the skeleton that its checks or tests have too
 * @param tests the sources to compile
 * @param testWords every name and keyword in them
 */
record ExerciseNames(
        ExpectedClasses expected, List<String> checked, List<Source> tests, Set<String> testWords, String fingerprint) {
    private static final Pattern LOADED_BY_NAME = Pattern.compile("(?:forName|loadClass)\\s*\\(\\s*\"([\\w.]+)");

    static ExerciseNames of(Exercise exercise) {
        List<Source> tests = exercise.solution().tests().sources().stream()
                .filter(source -> !source.name().endsWith("-info.java"))
                .toList();
        boolean keepsPackages = exercise.keepsPackages();
        if (!keepsPackages
                && tests.isEmpty()
                && exercise.environment().libraries().isEmpty()) {
            return new ExerciseNames(ExpectedClasses.NONE, checked(exercise), tests, Set.of(), "");
        }
        Set<String> words = Token.words(tests.stream().map(Source::text).toList());
        Set<String> required = declaredIn(new StudentTestFiles(exercise).withoutTests(exercise.skeleton()));
        Set<String> optional =
                declaredIn(tests.isEmpty() ? List.of() : exercise.solution().reference());
        List<String> loaded = tests.stream()
                .flatMap(test -> LOADED_BY_NAME.matcher(test.text()).results())
                .map(found -> found.group(1))
                .toList();
        optional.stream()
                .filter(name -> words.contains(BinaryNames.simple(name)) || loaded.contains(name))
                .forEach(required::add);
        optional.addAll(loaded);
        optional.removeAll(required);
        Set<String> own = declaredIn(tests);
        Set<String> given = declaredIn(exercise.given());
        required.removeAll(given);
        optional.removeIf(name -> given.contains(name) || own.contains(name) || name.startsWith("java."));
        return new ExerciseNames(
                new ExpectedClasses(keepsPackages, List.copyOf(required), List.copyOf(optional), List.copyOf(own)),
                checked(exercise),
                tests,
                words,
                exercise.fingerprint());
    }

    private static List<String> checked(Exercise exercise) {
        Set<String> words =
                Token.words(exercise.skeleton().stream().map(Source::text).toList());
        words.retainAll(Token.words(
                Stream.concat(exercise.solution().checks().stream(), exercise.solution().tests().sources().stream())
                        .map(Source::text)
                        .toList()));
        return List.copyOf(words);
    }

    private static Set<String> declaredIn(List<Source> sources) {
        return sources.stream()
                .flatMap(source -> BinaryNames.declaredIn(source.text()).stream())
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }
}
