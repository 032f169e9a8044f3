package qilab.grader.compile;

import qilab.grader.feedback.Text;

/** This Java is only a runtime. */
public final class NoCompilerException extends IllegalStateException {
    private static final long serialVersionUID = 1;

    private NoCompilerException() {
        super(advice().en());
    }

    public static boolean applies() {
        return ModuleLayer.boot().findModule("jdk.compiler").isEmpty();
    }

    /** Throws one, unless this Java has a compiler. */
    public static void ruleOut() {
        if (applies()) {
            throw new NoCompilerException();
        }
    }

    public static Text advice() {
        return Text.of(
                "The Java in {0} is only a runtime, and has no compiler. Install a JDK, version 17 or later, such as Temurin from https://adoptium.net, and start qilab with its java.",
                "{0} 的 Java 只有執行環境，沒有編譯器。請安裝 17 版以上的 JDK（例如 https://adoptium.net 的 Temurin），再用它的 java 啟動 qilab。",
                System.getProperty("java.home"));
    }
}
