package qilab.grader.check;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AuthorMistakesTest {
    /** The mistake is on line 4, and its body on line 5. */
    private static final String CHECKS = """
            interface Item { int size(); }
            interface Code { int one(); int of(Object any); @New Item item(); }
            class Checks { @Check(id = "first", points = 1, hidden = Hidden.RESULT) void first() {}
                %s {
                    %s
                }
            }
            """;

    private static final String ANSWER = """
            class Answer { static int one() { throw new IllegalStateException(); } static int of(Object any) { return 0; } }
            class Item { int size() { return 0; } }
            """;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            @Check(id = "a", points = 1) void a(String text)                | nothing supplies the parameter String text
            @Check(id = "a", points = 1) @ValueSource(ints = 1) void a(int n) | needs both @ParameterizedTest and a source
            @Check(id = "a", points = 1) @ParameterizedTest void a(int n)   | needs both @ParameterizedTest and a source
            @Check(id = "a", points = 1) @ParameterizedTest @ValueSource(ints = 1) void a(Code code, int n) | values of a parameterized check first
            @Check(id = "a", points = 1) @ParameterizedTest @MethodSource("none") void a(int n) | Could not find factory method
            @Check(id = "a", points = 1, needs = "first") void a()          | which is more hidden
            @Check(id = "a", points = 1, needs = "frist") void a()          | no earlier check
            @Check(id = "first", points = 1) void a()                       | is taken
            @Check(id = "a", points = 0) void a()                           | must be 1 or more
            @Check(id = "a", points = 1) private void a()                   | neither private nor static
            @Check(id = "a", points = 1) @org.junit.jupiter.api.Disabled void a() | is it disabled?
            @org.junit.jupiter.api.Test void a()                            | mark a with @Check
            @Test void a()                                                  | add "import org.junit.jupiter.api.Test;"
            @Check(id = "a") void a()                                       | 'points'
            @New void a()                                                   | has @New, so let it return
            @Field void a()                                                 | has @Field
            """)
    void aMistakeInAHeadingNamesTheFileTheLineAndTheCure(String heading, String cure) {
        assertThat(new Bench(CHECKS.formatted(heading, "int unused = 0;"), ANSWER).mistake())
                .contains("checks/Checks.java, line 4: ", cure);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Answer.one();                                          | checks cannot see Answer
            new Item();                                            | declare a method with @New
            Stream.of(1);                                          | add "import java.util.stream.Stream;"
            code.one()                                             | ';' expected
            code.one()；                                           | is a full-width character
            assertThrows(IllegalStateException.class, code::one);  | student.assertThrows
            code.of(new Scanner(""));                              | not plain data
            student.repeat(2, () -> code.item().size());           | cannot use its own result
            Item item = code.item(); structure.watch(item::size);  | Make it where it is used
            structure.assertCalls("one", "sort()");                | names no method
            org.junit.jupiter.api.Assumptions.assumeTrue(false);   | use needs
            int zero = 0; zero /= zero;                            | the check itself failed with java.lang.ArithmeticException
            """)
    void aMistakeInABodyNamesTheFileTheLineAndTheCure(String body, String cure) {
        String heading = "@Check(id = \"a\", points = 1) void a(Code code, Student student, Structure structure)";

        assertThat(new Bench(CHECKS.formatted(heading, body), ANSWER).mistake())
                .contains("checks/Checks.java, line 5: ", cure);
    }
}
