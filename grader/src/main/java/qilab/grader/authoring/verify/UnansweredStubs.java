package qilab.grader.authoring.verify;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.ThrowTree;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import qilab.grader.authoring.mutation.AnswerMember;
import qilab.grader.compile.StudentTestFiles;
import qilab.grader.course.Exercise;
import qilab.grader.feedback.Text;

/**
 * Holds the methods that the skeleton leaves to be written against the reference. The checks fit the reference, so
 * where the two differ, a student who fills in the skeleton correctly fails.
 */
final class UnansweredStubs {
    private UnansweredStubs() {}

    /** The skeleton and the reference must compile. */
    static List<Text> withoutAnswer(Exercise exercise) {
        Set<String> answered = AnswerMember.allIn(exercise.solution().reference(), exercise).stream()
                .map(UnansweredStubs::heading)
                .collect(Collectors.toSet());
        return AnswerMember.allIn(new StudentTestFiles(exercise).withoutTests(exercise.skeleton()), exercise).stream()
                .filter(member -> isStub(member) && !answered.contains(heading(member)))
                .map(stub -> Text.tr(
                        "exercises/{0}/skeleton/{1}, line {2}: students are to write \"{3}\", but the reference has no such method. Give both the same heading.",
                        exercise.id(), stub.file().path(), stub.line(), heading(stub)))
                .toList();
    }

    /** A private helper is only a suggestion, and the reference may leave a constructor without parameters to javac. */
    private static boolean isStub(AnswerMember member) {
        BlockTree body = member.body();
        return body != null
                && !member.isMain()
                && !(member.name().endsWith(".new") && heading(member).endsWith("()"))
                && !member.element().getModifiers().contains(Modifier.PRIVATE)
                && body.getStatements().stream().filter(member::isWritten).allMatch(UnansweredStubs::isPlaceholder);
    }

    private static boolean isPlaceholder(StatementTree statement) {
        return statement instanceof ThrowTree
                || (statement instanceof ReturnTree exit && exit.getExpression() instanceof LiteralTree);
    }

    /** What a caller depends on, such as {@code static int fee(int)}; empty for a field or an initializer. */
    private static String heading(AnswerMember member) {
        if (member.body() == null || !(member.element() instanceof ExecutableElement method)) {
            return "";
        }
        String parameters = method.getParameters().stream()
                .map(parameter -> parameter.asType().toString())
                .collect(Collectors.joining(", ", "(", ")"));
        String name = member.name().endsWith(".new")
                ? member.name().replaceFirst("\\.new$", "")
                : method.getReturnType() + " " + method.getSimpleName();
        String heading = (method.getModifiers().contains(Modifier.STATIC) ? "static " : "") + name + parameters;
        return heading.replace("...", "[]").replaceAll("[\\w$]+\\.", "");
    }
}
