package qilab.grader.style;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import qilab.grader.compile.text.CompactSource;
import qilab.grader.compile.text.Token;
import qilab.grader.feedback.Source;

/**
 * A file as Checkstyle can read it. Checkstyle knows no compact source files, so those are put in a class. Nor does it
 * translate Unicode escapes first, as javac does, and one in a comment could hide code from it.
 *
 * @param ownLines for each line, its number in the original; 0 for an added one
 * @param projectPath where a Maven project would keep it. It is named after its class, so renaming it changes nothing
 */
record ParsableSource(
        Source original, String text, List<String> lines, List<Integer> ownLines, boolean wrapped, String projectPath) {
    private static final Pattern ESCAPE = Pattern.compile("\\\\\\\\|\\\\u+(\\p{XDigit}{4})");
    private static final Pattern REST_OF_LINE = Pattern.compile("[ \\t]*(//|\\R)");
    private static final Set<String> TYPE_WORDS = Set.of("class", "interface", "enum", "record");

    /** Stands for a line break that an escape gave, until the lines have been numbered. */
    private static final char ESCAPED_BREAK = '\r';

    static ParsableSource of(Source source) {
        List<String> lines = new ArrayList<>();
        List<Integer> ownLines = new ArrayList<>();
        int number = 0;
        String plain = unescaped(source.text());
        for (String line :
                withImportsApart(GrammarGaps.bridged(plain, tokens(plain))).split("\n", -1)) {
            number++;
            for (String part : line.split(String.valueOf(ESCAPED_BREAK), -1)) {
                lines.add(part);
                ownLines.add(number);
            }
        }
        String text = String.join("\n", lines);
        List<Token> tokens = Token.all(text);
        boolean compact = CompactSource.is(text);
        if (compact) {
            int end = endOfImports(tokens);
            int after = end == 0 ? 0 : (int) text.substring(0, end).lines().count();
            lines.add(after, "final class Main {");
            ownLines.add(after, 0);
            lines.addAll(List.of("}", ""));
            ownLines.addAll(List.of(0, 0));
        }
        String name = compact ? CompactSource.className(source.name()) : typeName(tokens);
        return new ParsableSource(
                source,
                String.join("\n", lines),
                lines,
                ownLines,
                compact,
                "/src/main/java/" + folder(tokens) + name + ".java");
    }

    /** In a literal, only escapes of ordinary ASCII are translated, since some rules are about the others. */
    private static String unescaped(String text) {
        if (!text.contains("\\u")) {
            return text;
        }
        String plain = unescaped(text, (at, c) -> (c >= ' ' && c <= '~') || c == '\n' || c == '\r');
        BitSet quoted = new BitSet();
        tokens(plain).stream()
                .filter(token -> token.quoted().isPresent())
                .forEach(token -> quoted.set(token.start(), token.end()));
        return unescaped(plain, (at, c) -> !quoted.get(at) && (c > '~' || c < ' '));
    }

    private static String unescaped(String text, BiPredicate<Integer, Character> translates) {
        return ESCAPE.matcher(text).replaceAll(escape -> {
            if (escape.group(1) == null) {
                return "$0";
            }
            char c = (char) Integer.parseInt(escape.group(1), 16);
            return translates.test(escape.start(), c)
                    ? Matcher.quoteReplacement(String.valueOf(c == '\n' ? ESCAPED_BREAK : c))
                    : "$0";
        });
    }

    /** The class that is put around a compact source file opens on a line of its own, so no code may follow an import. */
    private static String withImportsApart(String text) {
        List<Token> tokens = tokens(text);
        int end = endOfImports(tokens);
        boolean shared = end > 0
                && !REST_OF_LINE.matcher(text).region(end, text.length()).lookingAt();
        return shared && CompactSource.is(text.replace(ESCAPED_BREAK, '\n'))
                ? text.substring(0, end) + ESCAPED_BREAK + text.substring(end)
                : text;
    }

    private static List<Token> tokens(String text) {
        return Token.all(text.replace(ESCAPED_BREAK, '\n'));
    }

    private static int endOfImports(List<Token> tokens) {
        int end = 0;
        boolean importing = false;
        for (Token token : tokens) {
            if (!importing && !token.is("import") && !token.is("package") && !token.is(";")) {
                break;
            }
            importing = !token.is(";");
            end = token.end();
        }
        return end;
    }

    private static String folder(List<Token> tokens) {
        StringBuilder folder = new StringBuilder();
        if (!tokens.isEmpty() && tokens.get(0).is("package")) {
            tokens.stream()
                    .skip(1)
                    .takeWhile(token -> !token.is(";"))
                    .filter(Token::isWord)
                    .forEach(token -> folder.append(token.text()).append('/'));
        }
        return folder.toString();
    }

    /** Of the public type, or else of the first. */
    private static String typeName(List<Token> tokens) {
        String first = "";
        boolean isPublic = false;
        int depth = 0;
        for (int i = 0; i + 1 < tokens.size(); i++) {
            Token token = tokens.get(i);
            depth += token.is("{") ? 1 : token.is("}") ? -1 : 0;
            isPublic |= depth == 0 && token.is("public");
            if (depth == 0
                    && TYPE_WORDS.contains(token.text())
                    && tokens.get(i + 1).isWord()) {
                if (isPublic) {
                    return tokens.get(i + 1).text();
                }
                first = first.isEmpty() ? tokens.get(i + 1).text() : first;
            }
        }
        return first;
    }
}
