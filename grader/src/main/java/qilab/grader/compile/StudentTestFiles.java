package qilab.grader.compile;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import qilab.grader.compile.text.BinaryNames;
import qilab.grader.compile.text.Token;
import qilab.grader.course.Exercise;
import qilab.grader.feedback.Source;
import qilab.grader.feedback.Text;

/** Tells a student's own tests from their answer, by words alone. In an exercise that asks for none, there are none. */
public record StudentTestFiles(Exercise exercise) {
    static final Pattern TEST_ANNOTATION =
            Pattern.compile("@ (org \\. (\\w+ \\. ){1,3})?((Parameterized|Repeated)?Test|TestFactory) ");

    private boolean isTest(Source file) {
        if (!exercise.solution().studentTests().asked() || !looksLikeATest(file)) {
            return false;
        }
        return Collections.disjoint(classesIn(file), expectedClasses());
    }

    public List<Source> withoutTests(List<Source> files) {
        return files.stream()
                .filter(file -> !isTest(file))
                .map(file -> isMixed(file) ? new MixedFile(file, expectedClasses()).answer() : file)
                .toList();
    }

    /** The file if it is a test, or else the test classes that it has beside the answer. */
    public Stream<Source> testsIn(Source file) {
        return isMixed(file)
                ? new MixedFile(file, expectedClasses()).tests()
                : Stream.of(file).filter(this::isTest);
    }

    /** A note on each file of the answer that has tests too. What is left of those may be why it does not compile. */
    Stream<Text> testsInsideTheAnswer(List<Source> files) {
        return files.stream()
                .filter(this::isMixed)
                .map(file -> Text.tr(
                        "{0} holds both your answer and tests. Move the tests and their imports into a file of their own.",
                        file.path()));
    }

    /**
     * The tests and the helpers that they name, each text once. Where some test names a class of the exercise, those
     * that have no link to one are taken for other homework.
     *
     * @param answer the files that were compiled as the answer
     */
    public List<Source> among(List<Source> files, List<Source> answer) {
        Set<String> answerPaths = answer.stream().map(Source::path).collect(Collectors.toSet());
        List<Source> others = files.stream()
                .flatMap(file -> answerPaths.contains(file.path()) ? testsIn(file) : Stream.of(file))
                .toList();
        if (others.stream().noneMatch(this::isTest)) {
            return List.of();
        }
        Set<String> tested = expectedClasses();
        answer.forEach(file -> tested.addAll(classesIn(file)));
        Set<String> texts = new HashSet<>();
        List<NamedFile> candidates = others.stream()
                .filter(file -> texts.add(file.text()))
                .map(file -> new NamedFile(file, isTest(file), classesIn(file), Token.words(List.of(file.text()))))
                .filter(file -> file.test() || Collections.disjoint(file.classes(), tested))
                .toList();
        List<NamedFile> tests = candidates.stream().filter(NamedFile::test).toList();
        Set<String> reaching = new HashSet<>(tested);
        for (boolean grew = true; grew; ) {
            grew = reaching.addAll(classesOf(candidates.stream().filter(file -> file.names(reaching))));
        }
        List<NamedFile> linked =
                tests.stream().filter(file -> file.names(reaching)).toList();
        Set<NamedFile> needed = new HashSet<>(linked.isEmpty() ? tests : linked);
        for (boolean grew = true; grew; ) {
            grew = needed.addAll(candidates.stream()
                    .filter(helper -> needed.stream().anyMatch(file -> file.names(helper.classes())))
                    .toList());
        }
        return candidates.stream().filter(needed::contains).map(NamedFile::file).toList();
    }

    private boolean isMixed(Source file) {
        return exercise.solution().studentTests().asked()
                && TEST_ANNOTATION.matcher(spaced(file)).find()
                && !isTest(file);
    }

    private Set<String> expectedClasses() {
        return Stream.concat(
                        Stream.of(BinaryNames.simple(exercise.className())),
                        Stream.concat(exercise.skeleton().stream(), exercise.given().stream())
                                .filter(file -> !looksLikeATest(file))
                                .flatMap(file -> classesIn(file).stream()))
                .collect(Collectors.toCollection(HashSet::new));
    }

    private static boolean looksLikeATest(Source file) {
        String code = spaced(file);
        return TEST_ANNOTATION.matcher(code).find()
                || (file.name().contains("Test") && code.contains(" junit . "))
                || ("/" + file.path()).contains("/src/test/");
    }

    /** Its tokens, each with a space after it. */
    private static String spaced(Source file) {
        return Token.all(file.text()).stream().map(Token::text).collect(Collectors.joining(" ", "", " "));
    }

    private static Set<String> classesOf(Stream<NamedFile> files) {
        return files.flatMap(file -> file.classes().stream()).collect(Collectors.toSet());
    }

    private static Set<String> classesIn(Source file) {
        return BinaryNames.declaredIn(file.text()).stream()
                .map(BinaryNames::simple)
                .collect(Collectors.toSet());
    }

    private record NamedFile(Source file, boolean test, Set<String> classes, Set<String> words) {
        boolean names(Set<String> others) {
            return !Collections.disjoint(words, others);
        }
    }
}
