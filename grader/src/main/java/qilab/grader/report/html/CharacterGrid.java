package qilab.grader.report.html;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import qilab.grader.feedback.Visible;

/**
 * Text as a terminal lays it out, whatever fonts the reader has: Latin takes one column and Chinese two. Box characters
 * were two columns wide in Big5 and are one in most terminals now, so each text gets the width at which its lines meet.
 * The HTML belongs inside a {@code <pre class="grid">}.
 */
public final class CharacterGrid {
    private static final Pattern GRAPHEME = Pattern.compile("\\X");

    /** What would drive a terminal, or reorder the text around it. A tab and a full-width space are layout. */
    private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Cs}\\p{Zl}\\p{Zp}&&[^\\t\\u200D]]");

    private static final int TAB_STOP = 8;

    private final List<List<Glyph>> lines;

    private CharacterGrid(List<String> text, int boxColumns) {
        lines = text.stream().map(line -> glyphs(line, boxColumns)).toList();
    }

    static CharacterGrid of(List<String> lines) {
        CharacterGrid wide = new CharacterGrid(lines, 2);
        CharacterGrid narrow = new CharacterGrid(lines, 1);
        int lead = wide.joints() - narrow.joints();
        return lead > 0 || (lead == 0 && narrow.hasWideGlyph()) ? wide : narrow;
    }

    /** Any text, escaped. */
    public static String html(String text) {
        CharacterGrid grid = of(text.lines().map(CharacterGrid::withoutControls).toList());
        return grid.lines.stream().map(line -> html(line, 0)).collect(Collectors.joining("\n"));
    }

    /**
     * The text with one place marked. A place past the end of its line, or of the text, is marked as a gap.
     *
     * @param line from 1
     * @param column in code points, from 1
     */
    String htmlMarking(int line, int column) {
        List<String> rows = new ArrayList<>();
        for (int number = 1; number <= lines.size(); number++) {
            List<Glyph> glyphs = lines.get(number - 1);
            rows.add(number == line ? differing(glyphs, column) : html(glyphs, 0));
        }
        if (line > lines.size()) {
            rows.add(differing(List.of(), 1));
        }
        return String.join("\n", rows);
    }

    private static String differing(List<Glyph> glyphs, int column) {
        return "<span class=\"differs\">" + html(glyphs, column) + "</span>";
    }

    /** @param marked a code point's number, or 0 for none */
    private static String html(List<Glyph> glyphs, int marked) {
        StringBuilder html = new StringBuilder();
        int seen = 0;
        for (Glyph glyph : glyphs) {
            int before = seen;
            seen += glyph.text().codePointCount(0, glyph.text().length());
            html.append(before < marked && marked <= seen ? "<mark>" + glyph.html() + "</mark>" : glyph.html());
        }
        return marked > seen ? html + "<mark class=\"gap\"></mark>" : html.toString();
    }

    private static String withoutControls(String line) {
        return CONTROL.matcher(line).replaceAll(control -> Visible.line(control.group()));
    }

    private static List<Glyph> glyphs(String line, int boxColumns) {
        List<Glyph> glyphs = new ArrayList<>();
        int column = 0;
        for (Matcher grapheme = GRAPHEME.matcher(line); grapheme.find(); ) {
            boolean tab = grapheme.group().equals("\t");
            Glyph glyph = Glyph.of(tab ? " " : grapheme.group(), boxColumns);
            do {
                glyphs.add(glyph);
                column += glyph.columns();
            } while (tab && column % TAB_STOP != 0);
        }
        return glyphs;
    }

    private boolean hasWideGlyph() {
        return lines.stream().flatMap(List::stream).anyMatch(glyph -> glyph.columns() == 2);
    }

    /** How many strokes meet a stroke of the line above. */
    private int joints() {
        int joints = 0;
        BitSet above = new BitSet();
        for (List<Glyph> line : lines) {
            BitSet here = new BitSet();
            int column = 0;
            for (Glyph glyph : line) {
                joints += glyph.reachesUp() && above.get(column) ? 1 : 0;
                here.set(column, glyph.reachesDown());
                column += glyph.columns();
            }
            above = here;
        }
        return joints;
    }
}
