package qilab.grader.compile.text;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;

/**
 * A word, number, literal or single other character. Unlike javac's tokens, these exist for any text at all.
 *
 * @param start its offset in the text
 * @param unclosed whether it is a literal that its line, or the file, ends in
 */
public record Token(int start, String text, boolean unclosed) {
    private static final String TEXT_BLOCK = "\"\"\"";

    /** Everything but white space and comments. */
    public static List<Token> all(String code) {
        List<Token> tokens = new ArrayList<>();
        int at = 0;
        while (at < code.length()) {
            if (" \t\f\n".indexOf(code.charAt(at)) >= 0) {
                at++;
            } else if (code.startsWith("//", at)) {
                at = after(code, "\n", at);
            } else if (code.startsWith("/*", at)) {
                at = after(code, "*/", at + 2);
            } else {
                Token token = startingAt(code, at);
                tokens.add(token);
                at = token.end();
            }
        }
        return tokens;
    }

    /** The names and keywords in some files. */
    public static Set<String> words(List<String> files) {
        return files.stream()
                .flatMap(code -> all(code).stream())
                .filter(Token::isWord)
                .map(Token::text)
                .collect(Collectors.toCollection(HashSet::new));
    }

    public int end() {
        return start + text.length();
    }

    public boolean is(String word) {
        return text.equals(word);
    }

    /** Whether it is a name or a keyword. */
    public boolean isWord() {
        return Character.isJavaIdentifierStart(text.codePointAt(0));
    }

    /** What stands between the quotes, as it is written, if this is a whole string, text block or char. */
    public Optional<String> quoted() {
        if (unclosed || !(text.startsWith("\"") || text.startsWith("'"))) {
            return Optional.empty();
        }
        int quote = text.startsWith(TEXT_BLOCK) ? TEXT_BLOCK.length() : 1;
        return Optional.of(text.substring(quote, text.length() - quote));
    }

    private static int after(String code, String closing, int from) {
        int found = code.indexOf(closing, from);
        return found < 0 ? code.length() : found + closing.length();
    }

    private static Token startingAt(String code, int start) {
        int first = code.codePointAt(start);
        if (first == '"' || first == '\'') {
            return literal(code, start, code.startsWith(TEXT_BLOCK, start) ? TEXT_BLOCK : Character.toString(first));
        }
        int end = start + Character.charCount(first);
        if (Character.isJavaIdentifierStart(first)) {
            end = skip(code, end, Character::isJavaIdentifierPart);
        } else if (first >= '0' && first <= '9') {
            end = skip(code, end, c -> c < 0x80 && Character.isLetterOrDigit(c));
        } else if (code.startsWith("++", start) || code.startsWith("--", start)) {
            end++;
        }
        return new Token(start, code.substring(start, end), false);
    }

    private static int skip(String code, int from, IntPredicate belongs) {
        int at = from;
        while (at < code.length() && belongs.test(code.codePointAt(at))) {
            at = code.offsetByCodePoints(at, 1);
        }
        return at;
    }

    private static Token literal(String code, int start, String quote) {
        int at = start + quote.length();
        while (at < code.length() && (code.charAt(at) != '\n' || quote.equals(TEXT_BLOCK))) {
            if (code.startsWith(quote, at)) {
                return new Token(start, code.substring(start, at + quote.length()), false);
            }
            at += code.charAt(at) == '\\' ? 2 : 1;
        }
        return new Token(start, code.substring(start, Math.min(at, code.length())), true);
    }
}
