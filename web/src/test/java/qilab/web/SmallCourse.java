package qilab.web;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A course on disk that is quick to grade: "twice", then the optional "pair" with two files, then "last". */
public record SmallCourse(Path root) {
    public static final String SKELETON = answer("throw new UnsupportedOperationException();");
    public static final String RIGHT = answer("return n + n;");
    public static final String WRONG = answer("return n;");

    /** These words are in the hidden files and nowhere else. */
    public static final String IN_REFERENCE = "theReferenceDoubles";

    public static final String IN_CHECKS = "theHiddenNumber";

    private static final String CHECKS = """
            import static org.junit.jupiter.api.Assertions.assertEquals;

            import qilab.grader.check.Check;

            class TwiceChecks {
                interface Doubler {
                    int twice(int n);
                }

                @Check(id = "zero", points = 4, title = "Doubles zero", titleZhTw = "零的兩倍")
                void zero(Doubler student) {
                    assertEquals(0, student.twice(0));
                }

                @Check(id = "more", points = 6)
                void more(Doubler student) {
                    int theHiddenNumber = 21;
                    assertEquals(42, student.twice(theHiddenNumber));
                }
            }
            """;

    public static SmallCourse in(Path folder) throws IOException {
        SmallCourse course = new SmallCourse(folder.resolve("課程 1"));
        course.add(
                "twice", "title: {en: Twice, zh-TW: 兩倍}\norder: 1\nunit: Numbers\nminutes: 10\nshow-reference: true");
        course.add("pair", "title: Pair\norder: 2\nunit: Numbers\noptional: true\nrequires: [twice]");
        course.add("last", "title: Last\norder: 3\nunit: The end");
        course.write("exercises/pair/skeleton/Words.java", "class Words {}\n");
        course.write("exercises/pair/given/Gift.java", "class Gift {\n    static final int TWO = 2;\n}\n");
        return course;
    }

    public static String answer(String body) {
        return "public class Twice {\n    public static int twice(int n) {\n        " + body + "\n    }\n}\n";
    }

    public static String withMain(String body) {
        return RIGHT.replaceFirst("}\n$", "") + "    public static void main(String[] args) {\n        " + body
                + "\n    }\n}\n";
    }

    public void add(String id, String settings) throws IOException {
        write("exercises/" + id + "/exercise.yaml", settings + "\nclass: Twice\n");
        write("exercises/" + id + "/README.md", "# Title\n\nDouble the number.\n");
        write("exercises/" + id + "/skeleton/Twice.java", SKELETON);
        write("solutions/" + id + "/reference/Twice.java", answer("return 2 * n; // " + IN_REFERENCE));
        write("solutions/" + id + "/checks/TwiceChecks.java", CHECKS);
    }

    public void write(String path, String text) throws IOException {
        Files.createDirectories(root.resolve(path).getParent());
        Files.writeString(root.resolve(path), text);
    }
}
