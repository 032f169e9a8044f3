package qilab.grader.compile;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import qilab.grader.compile.text.BinaryNames;
import qilab.grader.compile.text.EditedSource;
import qilab.grader.compile.text.Token;
import qilab.grader.feedback.Source;

/**
 * Splits a file that has both an answer and tests. Each half keeps the file's path and line numbers.
 *
 * @param expected the simple names of the classes that belong to the answer, whatever they hold
 */
record MixedFile(Source file, Set<String> expected) {
    private static final Pattern TEST_IMPORT =
            Pattern.compile(" import (static )?org \\. (junit|assertj|opentest4j|hamcrest) ");
    private static final Pattern SET_UP = Pattern.compile("@ (Before|After)(Each|All|Class)? ");

    /** Without the test classes, their imports, and the tests that are members of the answer's classes. */
    Source answer() {
        return without(declarations(Token.all(file.text()))
                .flatMap(part -> isTestClass(part) || part.has(TEST_IMPORT)
                        ? Stream.of(part)
                        : declarations(part.body())
                                .filter(member -> member.has(StudentTestFiles.TEST_ANNOTATION) || member.has(SET_UP))));
    }

    /** The top-level test classes, if there are any. */
    Stream<Source> tests() {
        List<Part> parts = declarations(Token.all(file.text())).toList();
        return parts.stream().anyMatch(this::isTestClass)
                ? Stream.of(
                        without(parts.stream().filter(part -> !part.classes().isEmpty() && !isTestClass(part))))
                : Stream.empty();
    }

    private boolean isTestClass(Part part) {
        return part.has(StudentTestFiles.TEST_ANNOTATION)
                && part.classes().stream().noneMatch(expected::contains);
    }

    private Source without(Stream<Part> parts) {
        return new Source(
                file.path(),
                new EditedSource(file.text(), parts.map(this::removal).toList()).text());
    }

    /** It takes the indentation too, which would be left as white space at the end of a line. */
    private EditedSource.Edit removal(Part part) {
        int start = part.tokens.get(0).start();
        while (start > 0 && " \t".indexOf(file.text().charAt(start - 1)) >= 0) {
            start--;
        }
        return new EditedSource.Edit(
                start, part.tokens.get(part.tokens.size() - 1).end(), "");
    }

    /** Each ends at a semicolon or a closing brace that lies inside no brackets, or else with the tokens. */
    private static Stream<Part> declarations(List<Token> tokens) {
        List<Part> parts = new ArrayList<>();
        int start = 0;
        int opening = -1;
        int depth = 0;
        for (int i = 0; i < tokens.size(); i++) {
            Token token = tokens.get(i);
            if (token.is("{") || token.is("(")) {
                opening = depth == 0 && token.is("{") ? i : opening;
                depth++;
            } else if (token.is("}") || token.is(")")) {
                depth--;
            }
            if ((depth == 0 && (token.is(";") || token.is("}"))) || i == tokens.size() - 1) {
                List<Token> body = start <= opening && opening < i ? tokens.subList(opening + 1, i) : List.of();
                parts.add(new Part(tokens.subList(start, i + 1), body));
                start = i + 1;
            }
        }
        return parts.stream();
    }

    /** @param body what lies between its braces */
    private record Part(List<Token> tokens, List<Token> body) {
        String spaced() {
            return tokens.stream().map(Token::text).collect(Collectors.joining(" ", " ", " "));
        }

        List<String> classes() {
            return BinaryNames.declaredIn(spaced());
        }

        boolean has(Pattern words) {
            return words.matcher(spaced()).find();
        }
    }
}
