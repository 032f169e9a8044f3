package qilab.grader.guard;

import qilab.grader.feedback.Text;

/** Why something is not allowed, in a student's words. */
record Refusal(Text message, Text hint) {
    static Refusal ofType(String type) {
        return of(Text.plain(shown(type)), Kind.of(type));
    }

    static Refusal ofSupertype(String type) {
        return of(subtype(type), Kind.of(type));
    }

    /**
     * A member of the JDK.
     *
     * @param through the class by which the student knows it
     */
    static Refusal ofMember(Member member, String through, Kind kind) {
        if (member.name().equals(Member.CONSTRUCTOR)) {
            String parameters = member.signature().substring("new".length()).replace(",", ", ");
            return of(Text.plain("new " + shown(through) + parameters.replace('$', '.')), kind);
        }
        return of(Text.plain(shown(through) + '.' + member.name() + (member.isMethod() ? "()" : "")), kind);
    }

    /** A method that the student's class takes over from the JDK and offers through an interface. */
    static Refusal ofInherited(Member member, Kind kind) {
        String name = shown(member.owner()) + '.' + member.name() + "()";
        return of(Text.of("the inherited method {0}", "繼承來的方法 {0}", name), kind);
    }

    static Refusal ofUnresolved(String name) {
        return of(Text.plain(shown(name)), Kind.OTHER);
    }

    static Refusal ofDynamicCode() {
        return of(new Text("a method handle or a bootstrap method", "方法控制代碼（method handle）或啟動方法"), Kind.REFLECTION);
    }

    static Refusal ofNativeMethod(String name) {
        return of(Text.of("the native method {0}()", "native 方法 {0}()", name), Kind.NATIVE);
    }

    static Refusal ofPackage(String type) {
        return new Refusal(
                Text.of("The class {0} is in a package.", "類別 {0} 放在套件（package）裡。", type.replace('/', '.')),
                new Text("Remove the package line.", "請刪除 package 那一行。"));
    }

    static Refusal ofUnreadable(String type) {
        return new Refusal(
                Text.of(
                        "The class {0} cannot be checked: it is damaged, or what it inherits from is missing or too deep.",
                        "無法檢查類別 {0}：它已損毀，或是它繼承的類別不存在、層數太多。", type),
                new Text("Hand in ordinary classes, with all that they extend.", "請繳交一般的類別，並附上它們繼承的所有類別。"));
    }

    /** Adds why a single line fails every check. */
    Refusal inStaticInitialiser() {
        Text why = new Text(
                "This line sets up a static variable or is in a static block, so it runs before any method of its class."
                        + " If only main needs it, move it into main.",
                "這一行是 static 變數的初始值或在 static 區塊裡，所以會比類別中的任何方法先執行。如果只有 main 需要它，請把它移到 main 裡。");
        return new Refusal(message, why.then(hint));
    }

    Violation at(String sourceFile, int line) {
        return new Violation(sourceFile, line, message, hint);
    }

    private static Refusal of(Text what, Kind kind) {
        // Chinese takes a space only before Latin text.
        String gap = what.zhTw().charAt(0) < 0x80 ? " " : "";
        return new Refusal(
                Text.of("You cannot use {0} here: {1}.", "這裡不能使用{2}{0}：{1}。", what, kind.reason(), gap), kind.hint());
    }

    private static Text subtype(String type) {
        return Text.of("a class that extends {0}", "繼承 {0} 的類別", shown(type));
    }

    private static String shown(String type) {
        return Member.withoutPackage(type).replace('$', '.');
    }
}
