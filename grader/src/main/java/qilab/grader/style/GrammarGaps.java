package qilab.grader.style;

import java.util.List;
import qilab.grader.compile.text.Token;

/**
 * Rewrites what javac accepts and Checkstyle's grammar does not, since one such place would keep a whole file from being
 * checked. Every line keeps its number.
 */
final class GrammarGaps {
    private static final String END_OF_FILE = "\u001a";

    private GrammarGaps() {}

    /** @param tokens those of the text */
    static String bridged(String text, List<Token> tokens) {
        StringBuilder edited = new StringBuilder(text);
        // From the end, so that an edit moves no token that is still to come.
        for (int i = tokens.size() - 1; i >= 0; i--) {
            Token token = tokens.get(i);
            if (token.is(END_OF_FILE)) {
                edited.setLength(token.start());
            } else if (token.isWord()) {
                edited.replace(token.start(), token.end(), word(tokens, i));
            } else if (token.is("<") && opensTypesOfCall(tokens, i)) {
                edited.insert(token.start(), "x.");
            } else if (token.is("-")
                    && text.startsWith("non-sealed", token.start() - 3)
                    && !is(tokens, i + 1, "sealed")) {
                // The grammar sees a keyword at the start of non-sealedCount.
                edited.setCharAt(token.start(), '+');
            } else if (token.is(".") && text.startsWith("...", token.start()) && followsAnnotation(tokens, i)) {
                // It knows no annotated varargs in a record's header.
                edited.replace(token.start(), token.start() + 3, "[]");
            }
        }
        return edited.toString();
    }

    /** Java 25 allows statements before {@code super()} and {@code this()}. Checkstyle is shown a method's call instead. */
    private static String word(List<Token> tokens, int at) {
        String word = tokens.get(at).text().replaceAll("\\p{javaIdentifierIgnorable}", "");
        boolean late = endsStatement(tokens, at - 1) || is(tokens, at - 1, ">");
        return late && isConstructorCall(tokens, at) ? "x" + word.substring(1) : word;
    }

    /** Whether a statement starts here with the type arguments of such a call, which a method takes only after a dot. */
    private static boolean opensTypesOfCall(List<Token> tokens, int at) {
        if (!(endsStatement(tokens, at - 1) || is(tokens, at - 1, "{"))) {
            return false;
        }
        int end = at;
        for (int depth = 0; end < tokens.size() && (depth > 0 || end == at); end++) {
            depth += is(tokens, end, "<") ? 1 : is(tokens, end, ">") ? -1 : 0;
        }
        return isConstructorCall(tokens, end);
    }

    private static boolean isConstructorCall(List<Token> tokens, int at) {
        return (is(tokens, at, "super") || is(tokens, at, "this")) && is(tokens, at + 1, "(");
    }

    private static boolean endsStatement(List<Token> tokens, int at) {
        return is(tokens, at, ";") || is(tokens, at, "}");
    }

    private static boolean followsAnnotation(List<Token> tokens, int at) {
        int name = at - 1;
        while (is(tokens, name - 1, ".")) {
            name -= 2;
        }
        return is(tokens, at - 1, ")") || is(tokens, name - 1, "@");
    }

    private static boolean is(List<Token> tokens, int at, String text) {
        return at >= 0 && at < tokens.size() && tokens.get(at).is(text);
    }
}
