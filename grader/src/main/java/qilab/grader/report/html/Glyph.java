package qilab.grader.report.html;

import java.util.regex.Pattern;
import org.unbescape.html.HtmlEscape;

/**
 * What a reader takes for one character, and how it sits in a {@link CharacterGrid}.
 *
 * @param columns 1 or 2
 */
record Glyph(String text, int columns) {
    /** Unicode's wide and full-width characters, by script and block. */
    private static final Pattern WIDE = Pattern.compile("[\\p{IsHan}\\p{IsBopomofo}\\u1100-\\u115F\\u2E80-\\u33FF"
            + "\\uAC00-\\uD7A3\\uFE30-\\uFE6F\\uFF01-\\uFF60\\uFFE0-\\uFFE6\\x{1F300}-\\x{1FAFF}]");

    /** The characters with a stroke from their centre to each edge. The stylesheet draws these itself. */
    private static final String UP = "│└┘├┤┴┼";

    private static final String DOWN = "│┌┐├┤┬┼";
    private static final String LEFT = "─┐┘┤┬┴┼";
    private static final String RIGHT = "─┌└├┬┴┼";

    /** Heavy and double lines, which are left to the font but count when the grid looks for strokes that meet. */
    private static final String OTHER_UP = "┃┗┛┣┫┻╋║╚╝╠╣╩╬╰╯";

    private static final String OTHER_DOWN = "┃┏┓┣┫┳╋║╔╗╠╣╦╬╭╮";

    /** @param boxColumns the width of box characters and geometric shapes, which terminals disagree about */
    static Glyph of(String text, int boxColumns) {
        char first = text.charAt(0);
        if (first >= 0x2500 && first <= 0x25FF) {
            return new Glyph(text, boxColumns);
        }
        return new Glyph(text, first >= 0x1100 && WIDE.matcher(text).lookingAt() ? 2 : 1);
    }

    boolean reachesUp() {
        return UP.contains(text) || OTHER_UP.contains(text);
    }

    boolean reachesDown() {
        return DOWN.contains(text) || OTHER_DOWN.contains(text);
    }

    /** ASCII is one column in every monospaced font. Anything else gets a box of a fixed width. */
    String html() {
        String escaped = HtmlEscape.escapeHtml4Xml(text);
        if (text.length() == 1 && text.charAt(0) < 0x7F) {
            return escaped;
        }
        String strokes = stroke(UP, " u") + stroke(DOWN, " d") + stroke(LEFT, " l") + stroke(RIGHT, " r");
        return "<span class=\"w" + columns + strokes + "\">" + escaped + "</span>";
    }

    private String stroke(String characters, String styleClass) {
        return characters.contains(text) ? styleClass : "";
    }
}
