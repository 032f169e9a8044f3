package qilab.grader.style;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SuppliedCodeTest {
    private static final String IMPORT = "import java.util.Scanner;\n";
    private static final String SHOW = """
                static void Show_All(int[] The_Numbers) {
                    for (int number : The_Numbers)
                        System.out.println(number); System.out.println();
                }
            """;
    private static final String OF = """
                public static int of(int[] numbers) {
                    return -1; // TODO
                }
            """;
    private static final String UNTIDY = IMPORT + "public class Sum {\n" + SHOW + OF + "}\n";

    @TempDir
    Path folder;

    private StyledCourse course(String rules) {
        return new StyledCourse(folder, "{points: 10, rules: " + rules + "}").open("skeleton/Sum.java", UNTIDY);
    }

    @Test
    void theSameCodeIsBlamedWhenTheStudentWroteIt() {
        assertThat(new StyledCourse(folder, "advice").blamed(UNTIDY))
                .containsExactlyInAnyOrder("unused-import:1", "names:3", "braces:4", "one-statement:5");
    }

    @Test
    void theSkeletonMayBeMovedIndentedOrLaidOutAnew() {
        StyledCourse course = course("beginners");
        assertThat(course.blamed(UNTIDY)).isEmpty();
        assertThat(course.blamed(IMPORT + "public class Sum {\n" + OF + SHOW + "}\n"))
                .isEmpty();
        assertThat(course.blamed(UNTIDY.replaceAll("(?m)^ +", ""))).isEmpty();
        assertThat(course.blamed(UNTIDY.replace("    ", " ".repeat(40)))).isEmpty();
        assertThat(course.blamed(UNTIDY.replaceAll("(?m)^( *)(.*) \\{$", "$1$2\n$1{")))
                .isEmpty();
    }

    @Test
    void strictRulesBlameOnlyWhatWasAdded() {
        String answer = UNTIDY.replace("return -1; // TODO", "return numbers.length * 7; // TODO");
        assertThat(course("sun_checks.xml").blamed(answer)).containsExactly("MagicNumber:8");
        assertThat(course("google_checks.xml").blamed(UNTIDY.replace("    ", "\t")))
                .isEmpty();
    }

    @Test
    void aHabitOfTheSkeletonIsNoExcuseForTheStudentsOwn() {
        String answer = UNTIDY.replace(
                "return -1;",
                "for (int each : numbers)\n            return each;\n        int My_Sum = 0;\n        return 0;");
        assertThat(course("beginners").blamed(answer)).containsExactlyInAnyOrder("braces:8", "names:10");
    }

    @Test
    void namesFromTheSkeletonTheGivenCodeOrTheStatementAreNotBlamed() {
        StyledCourse course = course("beginners")
                .open("given/Shape.java", "interface Shape { int Get_Area(); }")
                .open("README.md", "Add `Mean_Of`. Try Other_Name if you like.")
                .write("solutions/sum/reference/Sum.java", "class Sum { void Mean_Of() {} }");
        assertThat(course.blamed("""
                class Square implements Shape {
                    public int Get_Area() { return 1; }
                    void Mean_Of(long[] The_Numbers) {}
                    void Other_Name() {}
                }
                """)).containsExactly("names:4");
    }
}
