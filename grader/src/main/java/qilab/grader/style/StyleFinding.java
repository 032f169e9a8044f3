package qilab.grader.style;

import com.puppycrawl.tools.checkstyle.LocalizedMessage;
import com.puppycrawl.tools.checkstyle.api.SeverityLevel;
import com.puppycrawl.tools.checkstyle.api.Violation;
import java.util.Locale;
import java.util.Set;
import qilab.grader.feedback.Text;
import qilab.grader.feedback.Visible;

/** One thing that Checkstyle found, and the code at that place. */
record StyleFinding(ParsableSource file, Violation violation) {
    /** Checkstyle's own Chinese is Simplified. Under this name it finds our Traditional messages, and then English. */
    private static final Locale TRADITIONAL = Locale.forLanguageTag("zho");

    /** These would judge the class that was put around a compact source file. */
    private static final Set<String> NEEDS_A_CLASS = Set.of(
            "Indentation",
            "CommentsIndentation",
            "PackageDeclaration",
            "VisibilityModifier",
            "DesignForExtension",
            "Header",
            "RegexpHeader",
            "EmptyLineSeparator");

    private static final int CONTEXT = 200;

    /** Such as {@code NeedBraces}. */
    String check() {
        return RuleModule.shortName(violation.getSourceName());
    }

    /** Not if it is about added code, about a rule that is off, or only says that a comment could not be parsed. */
    boolean counts() {
        return violation.getSeverityLevel() != SeverityLevel.IGNORE
                && !violation.getKey().startsWith("javadoc.parse")
                && line() > 0
                && !(file.wrapped() && NEEDS_A_CLASS.contains(check()));
    }

    int line() {
        return file.ownLines().get(index());
    }

    String lineText() {
        return file.lines().get(index());
    }

    /** The line from where the finding points; all of it if that is no token. */
    String pointedAt() {
        String line = lineText();
        int column = violation.getTokenType() == 0 ? 0 : violation.getColumnCharIndex();
        int start = line.offsetByCodePoints(0, Math.max(0, Math.min(column, line.codePointCount(0, line.length()))));
        return line.substring(start, Math.min(line.length(), start + CONTEXT));
    }

    /** The name that it objects to; empty unless it is about naming. */
    String name() {
        return violation.getSourceName().contains(".naming.")
                ? pointedAt().replaceFirst("(?s)\\P{javaJavaIdentifierPart}.*", "")
                : "";
    }

    /** Whether it measures a whole method, class or file, and only points at the first line. */
    boolean measuresABody() {
        return (violation.getSourceName().matches(".*\\.(sizes|metrics)\\..*") && !check().equals("LineLength"))
                || check().equals("ReturnCount");
    }

    boolean costs() {
        return violation.getSeverityLevel() != SeverityLevel.INFO;
    }

    Text message() {
        try {
            return Text.inEach(language -> {
                LocalizedMessage.setLocale(language.equals(Locale.TAIWAN) ? TRADITIONAL : language);
                return Visible.shortened(Visible.singleSpaced(violation.getViolation()), 300);
            });
        } finally {
            LocalizedMessage.setLocale(Locale.ENGLISH);
        }
    }

    private int index() {
        return Math.max(0, Math.min(violation.getLineNo(), file.lines().size()) - 1);
    }
}
