package qilab.grader.similarity;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import qilab.grader.compile.text.Token;
import qilab.grader.feedback.Source;

/**
 * A submission as overlapping pieces of a few tokens each, in the order of its text. A piece's hash says which of its
 * names are the same, but not what the student called them. No piece reaches from one method into another.
 */
final class CodePieces {
    /** Code after this many tokens, which is about 6,000 lines, is not compared. */
    static final int MOST_TOKENS = 50_000;

    /** Short pieces lie within a statement, so they survive when statements are moved or added. */
    private static final int SHORT = 4;

    /** Long pieces join statements, so they tell programs apart that are made of the same idioms. */
    private static final int LONG = 12;

    /** What can be added or removed with little thought. */
    private static final Set<String> OPTIONAL = Set.of("{", "}", "public", "protected", "private", "static", "final");

    private static final Pattern SPACES = Pattern.compile("\\s+");

    private final List<Source> files = new ArrayList<>();
    private final List<Symbol> symbols = new ArrayList<>();
    private final List<Piece> pieces = new ArrayList<>();
    private boolean cut;

    /** @param file its place in {@link #files} */
    record Symbol(int file, Token token, boolean ownName, int hash) {}

    /** It covers the {@link #symbols} from {@code from} to before {@code to}. */
    record Piece(int hash, int from, int to) {}

    /** @param given the tokens of what everyone was given, whose names count as the student's own */
    CodePieces(List<Source> sources, List<List<Token>> given) {
        List<List<Token>> tokens = new ArrayList<>();
        int room = MOST_TOKENS;
        for (Source source :
                sources.stream().sorted(Comparator.comparing(Source::path)).toList()) {
            if (cut) {
                break;
            }
            List<Token> all = tokens(source);
            cut = all.size() > room;
            files.add(
                    cut
                            ? new Source(
                                    source.path(),
                                    source.text().substring(0, all.get(room).start()))
                            : source);
            tokens.add(cut ? List.copyOf(all.subList(0, room)) : all);
            room -= all.size();
        }
        tokens.addAll(given);
        OwnNames names = new OwnNames(tokens);
        for (int file = 0; file < files.size(); file++) {
            for (List<Token> section : CodeSections.of(tokens.get(file))) {
                read(file, section, names);
            }
        }
    }

    /** Odd spaces and invisible characters, which pasted code often has, are layout too. */
    static List<Token> tokens(Source source) {
        return Token.all(source.text()).stream()
                .filter(token -> !Character.isSpaceChar(token.text().charAt(0))
                        && !Character.isIdentifierIgnorable(token.text().charAt(0)))
                .toList();
    }

    /** As far as they are compared. */
    List<Source> files() {
        return files;
    }

    List<Symbol> symbols() {
        return symbols;
    }

    List<Piece> pieces() {
        return pieces;
    }

    boolean isCut() {
        return cut;
    }

    private void read(int file, List<Token> section, OwnNames names) {
        int first = symbols.size();
        for (int at = 0; at < section.size(); at++) {
            Token token = section.get(at);
            int passed = endOfDeclaration(section, at);
            if (token.is("import") || token.is("package")) {
                at = endOfPath(section, at);
            } else if (passed >= 0) {
                at = passed;
            } else if (!OPTIONAL.contains(token.text())) {
                symbols.add(new Symbol(
                        file,
                        token,
                        names.includes(section, at),
                        spelling(section, at).hashCode()));
            }
        }
        int semicolon = first;
        for (int from = first; from + SHORT <= symbols.size(); from++) {
            while (semicolon < symbols.size()
                    && (semicolon < from || !symbols.get(semicolon).token.is(";"))) {
                semicolon++;
            }
            addPiece(from, Math.min(from + (from + SHORT - 1 <= semicolon ? SHORT : LONG), symbols.size()));
        }
    }

    /** Spaces in a string are layout, and a field is not the variable of the same name. */
    private static String spelling(List<Token> tokens, int at) {
        Token token = tokens.get(at);
        return token.quoted()
                .map(quoted -> '"' + SPACES.matcher(quoted).replaceAll(""))
                .orElse(OwnNames.text(tokens, at - 1).equals(".") ? "." + token.text() : token.text());
    }

    /**
     * Where a variable is declared is as easy to change as its name. So {@code int a, b = 0;} is passed over, and so is
     * the type in {@code int c = a * b;}.
     *
     * @return the last token to pass over, or -1
     */
    private static int endOfDeclaration(List<Token> tokens, int type) {
        if (!OwnNames.isType(tokens, type)) {
            return -1;
        }
        int at = type;
        while (OwnNames.isName(tokens, at + 1)) {
            boolean zero = OwnNames.text(tokens, at + 2).equals("=")
                    && OwnNames.text(tokens, at + 3).equals("0");
            at += zero ? 4 : 2;
            if (OwnNames.text(tokens, at).equals(";")) {
                return at;
            }
            if (!OwnNames.text(tokens, at).equals(",")) {
                break;
            }
        }
        return OwnNames.isName(tokens, type + 1)
                        && OwnNames.text(tokens, type + 2).equals("=")
                ? type
                : -1;
    }

    /** The last token of an import or package line, with or without its semicolon. */
    private static int endOfPath(List<Token> tokens, int keyword) {
        int at = keyword + (OwnNames.text(tokens, keyword + 1).equals("static") ? 2 : 1);
        while (OwnNames.text(tokens, at + 1).equals(".")) {
            at += 2;
        }
        return OwnNames.text(tokens, at + 1).equals(";") ? at + 1 : at;
    }

    private void addPiece(int from, int to) {
        long hash = 0;
        for (int at = from; at < to; at++) {
            Symbol symbol = symbols.get(at);
            hash = (hash + (symbol.ownName ? -1 - firstUse(from, symbol) : symbol.hash)) * 0x9E3779B97F4A7C15L;
            hash ^= hash >>> 29;
        }
        pieces.add(new Piece((int) (hash >>> 32), from, to));
    }

    private int firstUse(int from, Symbol name) {
        int at = from;
        while (!symbols.get(at).ownName || symbols.get(at).hash != name.hash) {
            at++;
        }
        return at - from;
    }
}
