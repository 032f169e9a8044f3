package qilab.grader.similarity;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import qilab.grader.compile.text.Token;
import qilab.grader.feedback.Source;
import qilab.grader.feedback.Visible;
import qilab.grader.similarity.CodePieces.Symbol;

/** One side of a pair, as the template shows it. */
public final class MarkedCode {
    private static final int MOST_SHOWN_LINES = 3_000;
    private static final int MOST_SHOWN_CHARACTERS = 150_000;
    private static final int LONGEST_GAP = 16;

    private final ComparedWork work;
    private final CodePieces code;

    /** For each symbol, the number of its passage, or 0. */
    private final int[] passages;

    /**
     * @param passage 0 outside a match
     * @param first whether the passage starts here
     */
    public record Span(String text, int passage, boolean first) {}

    public record ShownLine(List<Span> spans) {}

    /** @param whole false if it is too long to be shown to its end */
    public record ShownFile(String path, List<ShownLine> lines, boolean whole) {}

    MarkedCode(ComparedWork work, CodePieces code) {
        this.work = work;
        this.code = code;
        this.passages = new int[code.symbols().size()];
    }

    public String name() {
        return Visible.line(work.name());
    }

    public List<ShownFile> files() {
        List<ShownFile> files = new ArrayList<>();
        BitSet started = new BitSet();
        int lineRoom = MOST_SHOWN_LINES;
        int characterRoom = MOST_SHOWN_CHARACTERS;
        for (int file = 0; file < code.files().size(); file++) {
            Source source = code.files().get(file);
            String text = source.text()
                    .substring(0, Math.min(characterRoom, source.text().length()));
            int[] marks = marks(file);
            List<ShownLine> lines = new ArrayList<>();
            int start = 0;
            for (String line : text.lines().limit(lineRoom).toList()) {
                int[] ofLine = Arrays.copyOfRange(marks, start, start + line.length());
                lines.add(new ShownLine(spans(line, ofLine, started)));
                start += line.length() + 1;
            }
            files.add(new ShownFile(Visible.line(source.path()), lines, start >= marks.length));
            lineRoom -= lines.size();
            characterRoom -= text.length();
        }
        return files;
    }

    void mark(CodePieces.Piece piece, int passage) {
        for (int at = piece.from(); at < piece.to(); at++) {
            passages[at] = passages[at] == 0 || at == piece.from() ? passage : passages[at];
        }
    }

    /** A common idiom in the middle of a passage counts for nothing, but a hole there would look like a difference. */
    void closeGaps() {
        int last = 0;
        for (int at = 1; at < passages.length; at++) {
            if (passages[at] > 0) {
                if (passages[at] == passages[last] && at - last <= LONGEST_GAP) {
                    Arrays.fill(passages, last, at, passages[at]);
                }
                last = at;
            }
        }
    }

    int matchedTokens() {
        return (int) Arrays.stream(passages).filter(passage -> passage > 0).count();
    }

    int matchedLines() {
        int lines = 0;
        int file = -1;
        int lineEnd = -1;
        for (int at = 0; at < passages.length; at++) {
            Symbol symbol = code.symbols().get(at);
            if (passages[at] > 0
                    && (symbol.file() != file || (lineEnd >= 0 && symbol.token().start() > lineEnd))) {
                file = symbol.file();
                lineEnd = code.files()
                        .get(file)
                        .text()
                        .indexOf('\n', symbol.token().start());
                lines++;
            }
        }
        return lines;
    }

    /** The passage of each character. A passage also covers the tokens inside it that are not compared. */
    private int[] marks(int file) {
        String text = code.files().get(file).text();
        List<Symbol> symbols = code.symbols();
        int[] marks = new int[text.length()];
        int next =
                (int) symbols.stream().takeWhile(symbol -> symbol.file() < file).count();
        int end = 0;
        for (Token token : Token.all(text)) {
            if (next == symbols.size() || symbols.get(next).file() != file) {
                break;
            }
            int before = end == 0 ? 0 : marks[end - 1];
            boolean compared = symbols.get(next).token().start() == token.start();
            int passage = compared || before == passages[next] ? passages[next] : 0;
            boolean joined =
                    before == passage && !text.substring(end, token.start()).contains("\n");
            Arrays.fill(marks, joined ? end : token.start(), token.end(), passage);
            end = token.end();
            next += compared ? 1 : 0;
        }
        return marks;
    }

    private static List<Span> spans(String line, int[] marks, BitSet started) {
        List<Span> spans = new ArrayList<>();
        int from = 0;
        for (int to = 1; to <= line.length(); to++) {
            if (to == line.length() || marks[to] != marks[from]) {
                String text = Visible.line(line.substring(from, to).replace("\t", "    "));
                spans.add(new Span(text, marks[from], marks[from] > 0 && !started.get(marks[from])));
                started.set(marks[from]);
                from = to;
            }
        }
        return spans;
    }
}
