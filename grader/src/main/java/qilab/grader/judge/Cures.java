package qilab.grader.judge;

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
import qilab.grader.proxy.Misuse;

/** What an author should do about a check that does not compile or that breaks. */
final class Cures {
    private static final Pattern SYMBOL = Pattern.compile("symbol:\\s+(class|variable|method) (\\w+)");
    private static final Pattern ILLEGAL = Pattern.compile("illegal character: '\\\\u(\\p{XDigit}{4})'");

    private static final List<String> PACKAGES = List.of(
            "qilab.grader.check",
            "qilab.grader.feedback",
            "org.junit.jupiter.api",
            "org.junit.jupiter.params",
            "org.junit.jupiter.params.provider",
            "java.util",
            "java.util.function",
            "java.util.stream");

    private Cures() {}

    static Text forError(Diagnostic<?> error, Exercise exercise) {
        String words = error.getMessage(Locale.ROOT);
        Text problem = Text.of(
                "it does not compile ({0})",
                "無法編譯（{0}）", words.replaceAll("\\s*\n\\s*", "; ").replaceAll(" +", " "));
        Matcher symbol = SYMBOL.matcher(words);
        Matcher illegal = ILLEGAL.matcher(words);
        Optional<Text> cure;
        if (symbol.find()) {
            cure = unknown(symbol.group(2), exercise);
        } else if (illegal.find()) {
            Text advice = OddCharacters.advice(Integer.parseInt(illegal.group(1), 16));
            return Text.of(
                    "{0}. {1}",
                    "{0}。{1}",
                    problem,
                    new Text(advice.en().replaceFirst("\\.$", ""), advice.zhTw().replaceFirst("。$", "")));
        } else if (error.getCode().equals("compiler.err.doesnt.exist")) {
            cure = Optional.of(Text.of(
                    "checks can use the JDK, JUnit 5, ArchUnit and qilab.grader.check",
                    "檢查可以使用 JDK、JUnit 5、ArchUnit 和 qilab.grader.check"));
        } else if (error.getCode().equals("compiler.err.abstract.cant.be.instantiated")) {
            cure = Optional.of(Text.of(
                    "to make one of the student's objects, declare a method with @New", "要建立學生的物件，請宣告一個標上 @New 的方法"));
        } else {
            cure = Optional.empty();
        }
        return cure.map(next -> Text.of("{0}; {1}", "{0}；{1}", problem, next)).orElse(problem);
    }

    static Text forThrown(Throwable thrown) {
        Throwable worded = thrown.getCause() instanceof UsageException mistake ? mistake : thrown;
        if (worded instanceof Misuse || worded instanceof UsageException) {
            String cure = String.valueOf(worded.getMessage());
            return Text.plain(Visible.shortened(cure.replaceFirst("\\.$", ""), 500));
        }
        if (Verdict.isFromAssertThrows(thrown)) {
            return Text.of(
                    "the student's exception stays in the worker; take a Student and use student.assertThrows",
                    "學生的例外留在 worker 裡；請加上 Student 參數，改用 student.assertThrows");
        }
        if (thrown instanceof TestAbortedException) {
            return Text.of(
                    "an assumption cannot skip a check; use needs in @Check", "不能用 assume 略過檢查；請改用 @Check 的 needs");
        }
        Text failure = Text.of(
                "the check itself failed with {0}",
                "檢查本身發生錯誤：{0}", Visible.shortened(thrown.toString(), 300).replaceFirst("\\.$", ""));
        return thrown instanceof ParameterResolutionException
                ? Text.of(
                        "{0}; put the values of a parameterized check first, and qilab's parameters after them",
                        "{0}；參數化檢查的值要放在最前面，qilab 提供的參數放在後面", failure)
                : failure;
    }

    private static Optional<Text> unknown(String name, Exercise exercise) {
        boolean students = Stream.concat(exercise.skeleton().stream(), exercise.given().stream())
                .anyMatch(source -> source.name().equals(name + ".java"));
        if (students) {
            return Optional.of(Text.of(
                    "checks cannot see {0}, which runs in the worker; declare an interface with its methods, and take that as a parameter",
                    "{0} 在 worker 裡執行，檢查看不到它；請宣告一個列出它的方法的介面，再把介面當成檢查的參數", name));
        }
        Optional<String> line = Stream.of(Assertions.class.getMethods())
                        .anyMatch(method -> method.getName().equals(name))
                ? Optional.of("static " + Assertions.class.getName() + "." + name)
                : PACKAGES.stream()
                        .map(parent -> parent + "." + name)
                        .filter(Cures::exists)
                        .findFirst();
        return line.map(what -> Text.of("add \"import {0};\"", "請加上「import {0};」", what));
    }

    private static boolean exists(String className) {
        return Cures.class.getResource("/" + className.replace('.', '/') + ".class") != null
                || ClassLoader.getPlatformClassLoader().getResource(className.replace('.', '/') + ".class") != null;
    }
}
