package qilab.grader.checkrun;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.extension.ParameterResolutionException;
import org.opentest4j.TestAbortedException;
import qilab.grader.compile.explain.OddCharacters;
import qilab.grader.course.Exercise;
import qilab.grader.feedback.Text;
import qilab.grader.feedback.UsageException;
import qilab.grader.feedback.Visible;
import qilab.grader.proxy.ApiMisuseException;

/** What an author should do about a check that does not compile or that breaks. */
final class AuthorAdvice {
    private static final Pattern SYMBOL = Pattern.compile("symbol:\\s+(class|variable|method) (\\w+)");

    private static final List<String> PACKAGES = List.of(
            "qilab.grader.check",
            "qilab.grader.feedback",
            "org.junit.jupiter.api",
            "org.junit.jupiter.params",
            "org.junit.jupiter.params.provider",
            "java.util",
            "java.util.function",
            "java.util.stream");

    private AuthorAdvice() {}

    static Text forError(Diagnostic<?> error, Exercise exercise) {
        String words = error.getMessage(Locale.ROOT);
        Text problem = Text.tr(
                "it does not compile ({0})",
                words.replaceAll("\\s*\n\\s*", "; ").replaceAll(" +", " "));
        Matcher symbol = SYMBOL.matcher(words);
        Optional<Text> odd = OddCharacters.adviceOn(words);
        Optional<Text> cure;
        if (symbol.find()) {
            cure = unknown(symbol.group(2), exercise);
        } else if (odd.isPresent()) {
            Text advice = odd.get();
            return Text.tr(
                    "{0}. {1}",
                    problem, Text.inEach(language -> advice.in(language).replaceFirst("[.。]$", "")));
        } else if (error.getCode().equals("compiler.err.doesnt.exist")) {
            cure = Optional.of(Text.tr("checks can use the JDK, JUnit 5, ArchUnit and qilab.grader.check"));
        } else if (error.getCode().equals("compiler.err.abstract.cant.be.instantiated")) {
            cure = Optional.of(Text.tr("to make one of the student's objects, declare a method with @New"));
        } else {
            cure = Optional.empty();
        }
        return cure.map(next -> Text.tr("{0}; {1}", problem, next)).orElse(problem);
    }

    static Text forThrown(Throwable thrown) {
        Throwable worded = thrown.getCause() instanceof UsageException mistake ? mistake : thrown;
        Text cure = worded instanceof ApiMisuseException misuse
                ? misuse.cure()
                : worded instanceof UsageException usage ? usage.text() : null;
        if (cure != null) {
            return Text.inEach(language -> Visible.shortened(cure.in(language).replaceFirst("[.。]$", ""), 500));
        }
        if (CheckOutcome.isFromAssertThrows(thrown)) {
            return Text.tr("the student's exception stays in the worker; take a Student and use student.assertThrows");
        }
        if (thrown instanceof TestAbortedException) {
            return Text.tr("an assumption cannot skip a check; use needs in @Check");
        }
        Text failure = Text.tr(
                "the check itself failed with {0}",
                Visible.shortened(thrown.toString(), 300).replaceFirst("\\.$", ""));
        return thrown instanceof ParameterResolutionException
                ? Text.tr(
                        "{0}; put the values of a parameterized check first, and qilab's parameters after them",
                        failure)
                : failure;
    }

    private static Optional<Text> unknown(String name, Exercise exercise) {
        boolean students = Stream.concat(exercise.skeleton().stream(), exercise.given().stream())
                .anyMatch(source -> source.name().equals(name + ".java"));
        if (students) {
            return Optional.of(Text.tr(
                    "checks cannot see {0}, which runs in the worker; declare an interface with its methods, and take that as a parameter",
                    name));
        }
        Optional<String> line = Stream.of(Assertions.class.getMethods())
                        .anyMatch(method -> method.getName().equals(name))
                ? Optional.of("static " + Assertions.class.getName() + "." + name)
                : PACKAGES.stream()
                        .map(parent -> parent + "." + name)
                        .filter(AuthorAdvice::exists)
                        .findFirst();
        return line.map(what -> Text.tr("add \"import {0};\"", what));
    }

    private static boolean exists(String className) {
        return AuthorAdvice.class.getResource("/" + className.replace('.', '/') + ".class") != null
                || ClassLoader.getPlatformClassLoader().getResource(className.replace('.', '/') + ".class") != null;
    }
}
