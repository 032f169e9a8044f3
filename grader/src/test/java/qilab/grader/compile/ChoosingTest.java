package qilab.grader.compile;

import static org.assertj.core.api.Assertions.assertThat;
import static qilab.grader.compile.Compiling.SKELETON;
import static qilab.grader.compile.Compiling.compile;
import static qilab.grader.compile.Compiling.errors;
import static qilab.grader.compile.Compiling.file;
import static qilab.grader.compile.Compiling.notes;
import static qilab.grader.compile.Compiling.program;
import static qilab.grader.compile.Compiling.rejection;
import static qilab.grader.compile.Compiling.solved;
import static qilab.grader.compile.Compiling.top;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import qilab.grader.feedback.Problem;
import qilab.grader.feedback.Source;

class ChoosingTest {
    private static final Source ANSWER = file("Deck.java", solved("Deck", "1"));
    private static final Source USES_CARD = file("new/Deck.java", solved("Deck", "Card.N"));

    private static Source card(String path, int n) {
        return file(path, "public class Card { public static int N = " + n + "; }");
    }

    @Test
    void fileNamesNeedNotMatch() {
        Compilation result = compile(file("Deck-1.java", solved("Deck", "Card.N")), card("Card (2).java", 4));
        assertThat(top(result)).isEqualTo(4);
        assertThat(notes(result)).isEmpty();
    }

    @Test
    void strayFilesDoNoHarm() {
        Compilation result = compile(
                file(
                        "DeckTest.java",
                        "import org.junit.Test; class DeckTest { @Test void t() { Deck.top(); cut(); deal(); } }"),
                file("Hw0.java", "class Hw0 { int x = “ }}}"),
                file("Deep.java", "class Deep { int x = " + "(".repeat(200_000)),
                file("Empty.java", ""),
                ANSWER);
        assertThat(program(result).classes()).containsOnlyKeys("Deck");
        assertThat(notes(result)).isEmpty();
    }

    @Test
    void aNameThatMeansSomethingElseBringsInNoFile() {
        Source answer = file("Deck.java", """
                public class Deck<T> { // Note
                    static class Node { static int n = 2; }
                    static int[] Pile = {3};
                    static int N = 1;
                    T held;
                    static int Count() { return "Note".length(); }
                    public static int top() { return Node.n + Pile.length + N + Count(); }
                }""");
        Stream<Source> broken = Stream.of("T", "Node", "Pile", "N", "Count", "Note")
                .map(name -> file(name + ".java", "class " + name + " { oops }"));
        assertThat(top(compile(Stream.concat(broken, Stream.of(answer)).toArray(Source[]::new))))
                .isEqualTo(8);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Card Card;",
                "Card[] a;",
                "java.util.List<? extends Card> a;",
                "Object a = new Card();",
                "Object a = new Card[1];",
                "Object a = (Card) null;",
                "boolean a = new Object() instanceof Card;",
                "boolean a = new Object() instanceof Card c;",
                "Object a = Card.class;",
                "Runnable a = Card::new;",
                "class A extends Card {}",
                "Card a() { return null; }",
                "<A extends Card> void a() {}",
                "Object a = java.util.List.<Card>of();",
                "record A(Card c) {}",
                "void a(Card... c) {}",
                "void a() throws Card {}",
                "void a() { try {} catch (Card | Error e) {} }",
                "void a() { int Card; } int b = Card.N;",
                "class A { class Card {} } Card a;"
            })
    void everyKindOfReferenceIsFollowed(String member) {
        Compilation result = compile(
                file("Deck.java", "class Deck { " + member + " }"),
                file("Card.java", "class Card extends RuntimeException { static int N; Suit suit; }"),
                file("Suit.java", "enum Suit {}"));
        assertThat(program(result).classes()).containsKeys("Deck", "Card", "Suit");
    }

    @Test
    void anErrorInANeededFileIsReportedThere() {
        assertThat(errors(compile(USES_CARD, file("new/Card.java", "class Card {\n static int N = 1\n}"))))
                .singleElement()
                .extracting(Problem::file, Problem::line)
                .containsExactly("new/Card.java", 2);
    }

    @Test
    void aClassUnderAnotherNameIsRecognisedByItsMethods() {
        Compilation result = compile(
                file("Other.java", "class Other { void cut() {} void deal() {} }"),
                file("Main.java", solved("Main", "5")));
        assertThat(top(result)).isEqualTo(5);
        assertThat(notes(result))
                .containsExactly("The class Main in Main.java was graded in place of Deck. Please name it Deck.");
    }

    @Test
    void aRenamedClassMayMisspellOneMethod() {
        assertThat(top(compile(file("A.java", solved("A", "5").replace("deal", "dael")))))
                .isEqualTo(5);
    }

    @Test
    void aRenamedClassWithASyntaxErrorGetsItsErrorShown() {
        Compilation result = compile(
                file("Main.java", solved("Main", "1 +")),
                file("Hw0.java", "class Hw0 { void cut() {} void deal() {} }"));
        assertThat(errors(result)).extracting(Problem::file).containsExactly("Main.java");
    }

    @Test
    void otherHomeworkAloneIsRejected() {
        assertThat(rejection(compile(
                        file("Hello.java", "class Hello { void cut() {} public static void main(String[] a) {} }"))))
                .contains("no class Deck", "top, cut, deal", "Hello");
        assertThat(rejection(compile(file("Deck.java", "// class Deck {}")))).contains("no class Deck");
        assertThat(rejection(compile())).contains("no class Deck");
    }

    @Test
    void rivalVersionsAreRejectedByName() {
        assertThat(rejection(compile(ANSWER, file("old/Deck.java", solved("Deck", "2")))))
                .contains("Deck.java, old/Deck.java");
        assertThat(rejection(compile(ANSWER, file("Deck-1.java", solved("Deck", "+")))))
                .contains("Deck.java, Deck-1.java");
        assertThat(rejection(compile(file("A.java", solved("A", "1")), file("B.java", solved("B", "2")))))
                .contains("A.java (A), B.java (B)");
    }

    @Test
    void copiesThatDifferInLayoutAreNoRivals() {
        Compilation result = compile(
                ANSWER,
                file(
                        "copy/Deck.java",
                        "package copy;\n// Mine.\n" + ANSWER.text().replace(" ", "\n ")));
        assertThat(top(result)).isEqualTo(1);
        assertThat(notes(result)).isEmpty();
    }

    @Test
    void equalAnswersWithDifferentHelpersAreRivals() {
        Source copy = file("old/Deck.java", USES_CARD.text());
        assertThat(rejection(compile(USES_CARD, card("new/Card.java", 1), copy, card("old/Card.java", 2))))
                .contains("different versions");
    }

    @Test
    void theNearestHelperIsTakenWithANote() {
        Compilation result =
                compile(card("old/Card.java", 2), USES_CARD, card("new/Card.java", 1), card("new/backup/Card.java", 3));
        assertThat(top(result)).isEqualTo(1);
        assertThat(notes(result)).singleElement().asString().contains("from new/Card.java, not from old/Card.java");
    }

    @Test
    void equallyNearHelpersAreRivals() {
        assertThat(rejection(compile(USES_CARD, card("new/Card.java", 1), card("new/Card-1.java", 2))))
                .contains("new/Card.java, new/Card-1.java");
    }

    @Test
    void aSolvedCopyWinsOverTheSkeleton() {
        Source played = file("try/Deck.java", SKELETON.text().replace("{ deal(); }", "{ cut(); }"));
        for (String name : List.of("Deck", "MyDeck")) {
            Compilation result = compile(SKELETON, played, file("done/" + name + ".java", solved(name, "6")));
            assertThat(top(result)).isEqualTo(6);
            assertThat(notes(result))
                    .anySatisfy(note -> assertThat(note).contains("not filled in (Deck.java, try/Deck.java)"));
        }
    }

    @Test
    void theSkeletonAloneCompiles() {
        assertThat(top(compile(SKELETON, file("copy/Deck.java", SKELETON.text()))))
                .isInstanceOf(UnsupportedOperationException.class);
    }

    @Test
    void theRightNameWinsOverALookalikeWithANote() {
        Compilation result = compile(file("Deck2.java", solved("Deck2", "2")), ANSWER);
        assertThat(top(result)).isEqualTo(1);
        assertThat(notes(result)).singleElement().asString().contains("same methods in Deck2.java");
    }

    @Test
    void givenCodeReplacesTheStudentsCopies() {
        List<Source> given = List.of(card("Card.java", 7));
        Compilation edited = compile(given, USES_CARD, card("new/Card.java", 1));
        assertThat(top(edited)).isEqualTo(7);
        assertThat(notes(edited)).singleElement().asString().contains("supplies the class Card", "new/Card.java");
        assertThat(notes(compile(given, USES_CARD, card("new/Card.java", 7)))).isEmpty();
        assertThat(top(compile(given, USES_CARD, file("Card.java", "class Card { broken"))))
                .isEqualTo(7);

        Compilation pasted = compile(
                given, file("Card.java", "final class Card { static int N; { for (;;) {} } }\n" + USES_CARD.text()));
        assertThat(top(pasted)).isEqualTo(7);
        assertThat(program(pasted).units().values())
                .extracting(Program.Unit::given)
                .containsExactly(false, true);
        assertThat(program(pasted).units().values())
                .flatExtracting(Program.Unit::loops)
                .isEmpty();
    }

    @Test
    void givenCodeReachesARenamedAnswer() {
        List<Source> given = List.of(file("Table.java", "class Table { static int play() { Deck.cut(); return 3; } }"));
        assertThat(top(compile(given, file("Main.java", solved("Main", "Table.play()")))))
                .isEqualTo(3);
    }
}
