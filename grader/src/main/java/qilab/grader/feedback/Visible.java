package qilab.grader.feedback;

import java.util.Locale;
import java.util.regex.Pattern;

/** Shows characters that a reader cannot see, or cannot tell from another. */
public final class Visible {
    private static final Pattern SPACES = Pattern.compile("[\\p{Cc}\\p{Z}]+");

    private Visible() {}

    /** Spells out whatever draws nothing, or draws as a space without being one, so that no text can drive a terminal. */
    public static String line(String text) {
        StringBuilder shown = new StringBuilder();
        text.codePoints().forEach(c -> shown.append(isInvisible(c) ? spelt(c) : Character.toString(c)));
        return shown.toString();
    }

    /** As {@link #line}, cut to a length that fits a sentence. */
    public static String shortened(String text, int codePoints) {
        boolean fits = text.codePointCount(0, text.length()) <= codePoints;
        return fits ? line(text) : line(text.substring(0, text.offsetByCodePoints(0, codePoints))) + "…";
    }

    /** A name or a title on one line: each run of spaces and control characters becomes one plain space. */
    public static String singleSpaced(String text) {
        return SPACES.matcher(text).replaceAll(" ").strip();
    }

    /** A line of source without its indentation. */
    public static String code(String line) {
        return shortened(line.replace('\t', ' ').trim(), 160);
    }

    /** Names one character beyond doubt: {@code | (U+007C)}, or {@code a full-width space (U+3000)}. */
    public static Text character(int c) {
        Text name =
                switch (c) {
                    case ' ' -> Text.tr("a space");
                    case '\t' -> Text.tr("a tab");
                    case 0x00A0 -> Text.tr("a no-break space");
                    case 0x3000 -> Text.tr("a full-width space");
                    default ->
                        isInvisible(c) ? Text.tr("an invisible character") : Text.tr("{0}", Character.toString(c));
                };
        return Text.tr("{0} ({1})", name, number(c));
    }

    private static boolean isInvisible(int c) {
        return switch (Character.getType(c)) {
            case Character.CONTROL,
                    Character.FORMAT,
                    Character.SURROGATE,
                    Character.PRIVATE_USE,
                    Character.LINE_SEPARATOR,
                    Character.PARAGRAPH_SEPARATOR -> true;
            case Character.SPACE_SEPARATOR -> c != ' ';
            default -> Character.UnicodeBlock.VARIATION_SELECTORS.equals(Character.UnicodeBlock.of(c));
        };
    }

    private static String spelt(int c) {
        return switch (c) {
            case '\t' -> "⟨TAB⟩";
            case '\r' -> "⟨CR⟩";
            case '\n' -> "⟨LF⟩";
            case 0x1B -> "⟨ESC⟩";
            default -> "⟨" + number(c) + "⟩";
        };
    }

    private static String number(int c) {
        return String.format(Locale.ROOT, "U+%04X", c);
    }
}
