package qilab.grader.guard;

import java.util.Set;
import qilab.grader.course.Permission;
import qilab.grader.feedback.Text;

/** Why something is not allowed, in a student's words. */
record ForbiddenUse(Text message, Text hint, Text what, ForbiddenKind kind) {
    private ForbiddenUse(Text message, Text hint) {
        this(message, hint, Text.EMPTY, ForbiddenKind.OTHER);
    }

    static ForbiddenUse ofType(String type) {
        return of(Text.plain(shown(type)), ForbiddenKind.of(type));
    }

    static ForbiddenUse ofSupertype(String type) {
        return of(subtype(type), ForbiddenKind.of(type));
    }

    /**
     * A member of the JDK.
     *
     * @param through the class by which the student knows it
     */
    static ForbiddenUse ofMember(JvmMember member, String through, ForbiddenKind kind) {
        if (member.name().equals(JvmMember.CONSTRUCTOR)) {
            String parameters = member.signature().substring("new".length()).replace(",", ", ");
            return of(Text.plain("new " + shown(through) + parameters.replace('$', '.')), kind);
        }
        return of(Text.plain(shown(through) + '.' + member.name() + (member.isMethod() ? "()" : "")), kind);
    }

    /** A method that the student's class takes over from the JDK and offers through an interface. */
    static ForbiddenUse ofInherited(JvmMember member, ForbiddenKind kind) {
        String name = shown(member.owner()) + '.' + member.name() + "()";
        return of(Text.tr("the inherited method {0}", name), kind);
    }

    static ForbiddenUse ofUnresolved(String name) {
        return of(Text.plain(shown(name)), ForbiddenKind.OTHER);
    }

    static ForbiddenUse ofDynamicCode() {
        return of(Text.tr("a method handle or a bootstrap method"), ForbiddenKind.REFLECTION);
    }

    static ForbiddenUse ofNativeMethod(String name) {
        return of(Text.tr("the native method {0}()", name), ForbiddenKind.NATIVE);
    }

    static ForbiddenUse ofAnnotation(String type) {
        return of(Text.plain("@" + shown(type)), ForbiddenKind.TEST_LIBRARY);
    }

    static ForbiddenUse ofParameter(String type) {
        return of(Text.tr("a test's parameter of the type {0}", shown(type)), ForbiddenKind.TEST_LIBRARY);
    }

    /** What a {@code @MethodSource} or {@code @FieldSource} names. That is not repeated: it may be a constant of the reference. */
    static ForbiddenUse ofCaseSource() {
        return new ForbiddenUse(
                Text.tr("This test takes its cases from a place that tests cannot use."),
                Text.tr("Name a method or a field that one of your test classes declares and does not inherit."));
    }

    static ForbiddenUse ofPackage(String type) {
        return new ForbiddenUse(
                Text.tr(
                        "The class {0} has a name or a package that belongs to Java or to a library.",
                        type.replace('/', '.')),
                Text.tr("Give it a name and a package of your own."));
    }

    static ForbiddenUse ofUnreadable(String type) {
        return new ForbiddenUse(
                Text.tr(
                        "The class {0} cannot be checked: it is damaged, or what it inherits from is missing or too deep.",
                        type),
                Text.tr("Hand in ordinary classes, with all that they extend."));
    }

    /** Where files or threads are allowed, they are no reason, and a student needs to hear what to use instead. */
    ForbiddenUse despite(Set<Permission> allowed) {
        Text other = of(what, ForbiddenKind.OTHER).message();
        if (kind == ForbiddenKind.FILES && allowed.contains(Permission.FILES)) {
            return new ForbiddenUse(
                    other,
                    Text.tr(
                            "Read and write with File, Scanner, PrintWriter, the readers, writers and streams of java.io, or Files."));
        }
        if (kind == ForbiddenKind.THREADS && allowed.contains(Permission.THREADS)) {
            return new ForbiddenUse(
                    other,
                    Text.tr(
                            "Start ordinary threads, not virtual ones, with Thread or an executor, and ask them to end with interrupt or a flag."));
        }
        return this;
    }

    /** Adds why a single line fails every check. */
    ForbiddenUse inStaticInitialiser() {
        Text why = Text.tr(
                "This line sets up a static variable or is in a static block, so it runs before any method of its class."
                        + " If only main needs it, move it into main.");
        return new ForbiddenUse(message, why.then(hint));
    }

    Violation at(String sourceFile, int line) {
        return new Violation(sourceFile, line, message, hint);
    }

    private static ForbiddenUse of(Text what, ForbiddenKind kind) {
        // Chinese takes a space only before Latin text.
        String gap = what.zhTw().charAt(0) < 0x80 ? " " : "";
        return new ForbiddenUse(
                Text.tr(
                        "You cannot use {0} here: {1}.",
                        new Text(what.en(), gap + what.zhTw(), what.others()), kind.reason()),
                kind.hint(),
                what,
                kind);
    }

    private static Text subtype(String type) {
        return Text.tr("a class that extends {0}", shown(type));
    }

    private static String shown(String type) {
        return JvmMember.withoutPackage(type).replace('$', '.');
    }
}
