package qilab.grader.compile;

import static org.assertj.core.api.Assertions.assertThat;
import static qilab.grader.compile.Compiling.compile;
import static qilab.grader.compile.Compiling.errors;
import static qilab.grader.compile.Compiling.file;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import qilab.grader.feedback.Problem;
import qilab.grader.feedback.Text;

class ExplainingTest {
    /** A mistake goes on line 2 if it is a member, or on line 4 if it is a statement. */
    private static final String AROUND = """
            public class Deck { static void swap(int[] a, int i) {} static void none() {} int own;
                %s
                static void cut(int[] cards, String name, int n) {
                    %s
                }
                public static void deal() {}
            }
            """;

    private static List<Problem> errorsOf(String text) {
        return errors(compile(file("hw/Deck.java", text)));
    }

    @ParameterizedTest(name = "{1}")
    @CsvFileSource(resources = "mistakes.txt", delimiterString = " ¦ ", quoteCharacter = '`')
    void oneMistakeGetsOneExplanation(String place, String mistake, int line, String english, String chinese) {
        String text = place.equals("member") ? AROUND.formatted(mistake, "") : AROUND.formatted("", mistake);
        assertThat(errorsOf(text)).singleElement().satisfies(problem -> {
            assertThat(problem.message().en()).contains(english).doesNotContain("qilab", "java.lang", "{0}");
            assertThat(problem.message().zhTw()).contains(chinese).doesNotContain("{0}");
            assertThat(problem.file()).isEqualTo("hw/Deck.java");
            assertThat(problem.line()).isEqualTo(line);
            assertThat(problem.code()).isEqualTo(file("", text).quote(line));
        });
    }

    @Test
    void anErrorWithoutAnExplanationKeepsJavacsEnglishWords() {
        assertThat(errorsOf("class Deck extends Deck {}").get(0).message())
                .isEqualTo(new Text(
                        "The compiler says: cyclic inheritance involving Deck",
                        "編譯器的訊息：cyclic inheritance involving Deck"));
    }

    @Test
    void theFilesLastBraceIsMissed() {
        assertThat(errorsOf("class Deck {\n void cut() {\n }\n"))
                .singleElement()
                .satisfies(problem -> {
                    assertThat(problem.line()).isEqualTo(3);
                    assertThat(problem.message().en()).contains("closing brace }");
                    assertThat(problem.detail()).isEqualTo("reached end of file while parsing");
                });
    }

    @ParameterizedTest
    @ValueSource(strings = {"static int top() { return 1; }", "Public class Deck {}", "class Deck {}\nvoid cut() {}"})
    void codeOutsideAClassIsExplained(String text) {
        assertThat(errorsOf(text))
                .singleElement()
                .extracting(problem -> problem.message().en())
                .asString()
                .contains("outside the class");
    }

    @Test
    void separateMistakesAreAllShown() {
        assertThat(errorsOf(AROUND.formatted("", "n++\nn--; n = 1 // one\nn = 2;")))
                .extracting(Problem::line)
                .containsExactly(4, 5);
        assertThat(errorsOf(AROUND.formatted("", "n++；\nn--；")))
                .extracting(Problem::line)
                .containsExactly(4, 5);
        assertThat(errorsOf(AROUND.formatted("", "n = name;\nname = n;")))
                .extracting(Problem::line)
                .containsExactly(4, 5);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "import java.utl.Random;", "import java.utl.*;"})
    void aMissingNameIsBlamedOnce(String imports) {
        assertThat(errorsOf(imports + "\nclass Deck {\n Random a;\n Random b;\n Object c = new Random();\n}"))
                .hasSize(1);
    }

    @Test
    void aLongListIsCutWithANote() {
        Compilation result = compile(file("Deck.java", AROUND.formatted("", "n = name;\n".repeat(300))));
        assertThat(errors(result)).extracting(Problem::line).containsExactly(4, 5, 6, 7, 8);
        assertThat(((Compilation.Failed) result).notes())
                .singleElement()
                .asString()
                .contains("first 5 errors");
    }

    @Test
    void oddCharactersInStringsAndCommentsAreLeftAlone() {
        String text = AROUND.formatted("// 註解，“好”；\u3000", "name = \"；“\\\"，\" + '，'; /* （ */ int 棋子 = 1");
        assertThat(errorsOf(text))
                .singleElement()
                .extracting(problem -> problem.message().en())
                .asString()
                .startsWith("A semicolon");
    }

    @ParameterizedTest
    @CsvSource({
        "00A0, no-break space",
        "3000, full-width space",
        "200B, invisible",
        "FEFF, invisible",
        "202E, invisible",
        "0007, invisible"
    })
    void invisibleCharactersAreNamedAndShown(String hex, String name) {
        String text = AROUND.formatted("", "n = " + Character.toString(Integer.parseInt(hex, 16)) + "1;");
        assertThat(errorsOf(text)).singleElement().satisfies(problem -> {
            assertThat(problem.message().en()).contains(name, "U+" + hex);
            assertThat(problem.line()).isEqualTo(4);
            assertThat(problem.code()).isEqualTo("n = ⟨U+" + hex + "⟩1;");
        });
    }

    @Test
    void noSlipOfTheKeyboardIsOurFault() {
        String right = "package hw; import java.util.*; import hw.Deck.*;\n"
                + AROUND.formatted(
                        "enum Suit { A, B }",
                        "for (int i = 0; i < n; i++) { List<Suit> all = List.of(hw.Deck.Suit.A); name += \"a\" + 'b'; }");
        String keys = "{}()[];,.\"'\\/*<>=@ \nx1；“";
        Random random = new Random(1);
        for (int round = 0; round < 150; round++) {
            int at = random.nextInt(right.length());
            int key = random.nextInt(keys.length());
            String text = right.substring(0, at)
                    + keys.substring(key, key + random.nextInt(2))
                    + right.substring(Math.min(right.length(), at + random.nextInt(4)));
            Compilation result = compile(file("Deck.java", text));
            if (!(result instanceof Compilation.Compiled)) {
                assertThat(errors(result))
                        .as(text)
                        .isNotEmpty()
                        .allSatisfy(problem -> assertThat(problem.line()).isBetween(1, 9));
            }
        }
    }
}
