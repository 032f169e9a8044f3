package qilab.grader.compile.explain;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import qilab.grader.compile.text.Token;
import qilab.grader.feedback.Problem;
import qilab.grader.feedback.Source;
import qilab.grader.feedback.Text;
import qilab.grader.feedback.Visible;

/** Finds what an input method, a word processor or a web page put into the code, outside its strings and comments. */
public final class OddCharacters {
    private static final String SMART_QUOTES = "“”„‘’「」『』＂＇";
    private static final int MOST_ON_A_LINE = 3;

    /** The look-alikes that Unicode does not map to their ASCII twins, and those twins. */
    private static final String LOOKALIKES = "“”„‘’「」『』。、【】〔〕〈〉《》–—−×÷";

    private static final String TWINS = "\"\"\"''\"\"\"\".,[][]<><>---*/";
    private static final Pattern ILLEGAL = Pattern.compile("illegal character: '\\\\u(\\p{XDigit}{4})'");

    private OddCharacters() {}

    /** One problem for each of the first lines that have any. */
    static List<Problem> in(Source source, int most) {
        List<Problem> problems = new ArrayList<>();
        List<Token> tokens = Token.all(source.text());
        int first = 0;
        while (first < tokens.size() && problems.size() < most) {
            Token start = tokens.get(first);
            int lineEnd = source.text().indexOf('\n', start.start());
            int next = first + 1;
            while (next < tokens.size() && (lineEnd < 0 || tokens.get(next).start() < lineEnd)) {
                next++;
            }
            onLine(tokens.subList(first, next)).stream()
                    .limit(MOST_ON_A_LINE)
                    .map(OddCharacters::advice)
                    .reduce(Text::then)
                    .ifPresent(advice -> problems.add(new SourcePosition(source, start.start()).problem(advice)));
            first = next;
        }
        return problems;
    }

    /** Where quotes are wrong or missing, what was meant as a string looks like code, so only the quotes are named. */
    private static Set<Integer> onLine(List<Token> tokens) {
        Set<Integer> odd = new LinkedHashSet<>();
        Set<Integer> quotes = new LinkedHashSet<>();
        for (Token token : tokens) {
            int first = token.text().codePointAt(0);
            if (token.unclosed()) {
                token.text().codePoints().filter(c -> "”’＂＇".indexOf(c) >= 0).forEach(quotes::add);
                return quotes;
            }
            if (SMART_QUOTES.indexOf(first) >= 0) {
                quotes.add(first);
            } else if (!token.isWord() && (first < ' ' || first > '~')) {
                odd.add(first);
            }
        }
        return quotes.isEmpty() ? odd : quotes;
    }

    /** The advice on the character that javac's message calls illegal, if it does. */
    public static Optional<Text> adviceOn(String message) {
        return ILLEGAL.matcher(message)
                .results()
                .findFirst()
                .map(found -> advice(Integer.parseInt(found.group(1), 16)));
    }

    /** What a character is, and what to type in its place. */
    static Text advice(int c) {
        Text name = Visible.character(c);
        String twin = twin(c);
        if (Character.isSpaceChar(c)) {
            return Text.tr("This line has {0}. Replace it with an ordinary space.", name);
        }
        if (!Visible.line(Character.toString(c)).equals(Character.toString(c))) {
            return Text.tr(
                    "This line has {0}, which often comes with copied code. Delete it, or type the line again.", name);
        }
        if (twin.isEmpty()) {
            return Text.tr("{0} can only stand inside quotes or in a comment.", name);
        }
        if (c >= '！' && c <= '～') {
            return Text.tr(
                    "{0} is a full-width character. Switch your input method to English and type {1} instead.",
                    name, twin);
        }
        return SMART_QUOTES.indexOf(c) >= 0
                ? Text.tr("{0} is a typographic quotation mark. Java needs the straight {1}.", name, twin)
                : Text.tr("{0} is not a Java symbol. Type {1} instead.", name, twin);
    }

    /** The ASCII that was probably meant; empty if there is none. */
    static String twin(int c) {
        int known = LOOKALIKES.indexOf(c);
        if (known >= 0) {
            return TWINS.substring(known, known + 1);
        }
        String plain =
                switch (c) {
                    case '≤', '≦' -> "<=";
                    case '≥', '≧' -> ">=";
                    case '≠' -> "!=";
                    default -> Normalizer.normalize(Character.toString(c), Normalizer.Form.NFKC);
                };
        return plain.chars().allMatch(each -> each < 0x80) ? plain : "";
    }
}
