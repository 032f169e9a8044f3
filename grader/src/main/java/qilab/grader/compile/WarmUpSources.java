package qilab.grader.compile;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import qilab.grader.compile.javac.Javac;
import qilab.grader.compile.select.ExpectedClasses;
import qilab.grader.course.JavaLevel;
import qilab.grader.feedback.Source;

/** Made-up submissions that take a helper along the paths that real ones will. */
final class WarmUpSources {
    private static final String USUAL = """
            import java.util.Random;
            public class Sample {
                static final String[] NAMES = {"a", "b"};
                static void show(int[] a, Random r) {
                    for (int i = 0; i < a.length; i++) { System.out.println("" + NAMES[r.nextInt(i + 1)]); }
                    throw new UnsupportedOperationException();
                }
            }""";

    private static final String VARIED = """
            package hw;
            import java.util.*;
            import java.util.stream.IntStream;
            public class Varied {
                enum Side { LEFT, RIGHT }
                record Pair(int a, char b) {}
                /** Uses most of the language. */
                @SuppressWarnings("all")
                static <T> int show(List<T> all, Side side, Object o) {
                    Map<String, int[][]> map = new HashMap<>();
                    for (T each : all) { map.put("a" + each + 1.5, new int[2][3]); }
                    int n = switch (side) { case LEFT -> 1; default -> o instanceof Pair p ? p.a() : 0; };
                    do { n += (int) (Math.random() * 2L); } while (n < 3 && !map.isEmpty());
                    switch ("a") { case "a": break; default: hw.Sample.show(new int[] {1}, new Random()); }
                    try (var in = new Scanner(System.in)) { System.out.printf("%d", in.nextInt()); }
                    catch (RuntimeException e) { throw e; }
                    IntStream.range(0, n).mapToObj(i -> new StringBuilder().append(i)).forEach(System.out::println);
                    return n;
                }
            }""";

    private static final String TEST = """
            import java.util.List;
            class SampleTest {
                @Deprecated(since = "1") void shows() { List.of(1).forEach(each -> Sample.show(new int[each], null)); }
            }""";

    private WarmUpSources() {}

    static CompileRequest.OfSubmission usual() {
        return request(USUAL);
    }

    /** The rehearsal for the helpers' class-data archive. */
    public static void main(String[] args) throws IOException, InterruptedException {
        Map<String, byte[]> sample = ((Compilation.Compiled) CompileSteps.run(new Javac(), usual()))
                .program()
                .classes();
        CompilerMain.rehearse(List.of(
                new CompileRequest.OfTests(
                        List.of(
                                new Source("SampleTest.java", TEST),
                                new Source(
                                        "Other.java",
                                        TEST.replace("SampleTest", "Other").replace(".show", ".shown"))),
                        sample,
                        sample,
                        false,
                        true,
                        List.of(),
                        JavaLevel.OF_JDK.number(),
                        Duration.ofMinutes(1).toNanos()),
                usual(),
                request(USUAL.replace("Sample", "Renamed")),
                request("package hw;" + USUAL.replace("\"a\"", "Varied.class.getName()"), VARIED),
                request(USUAL.replace("i++)", "i++")),
                request(USUAL.replace("0;", "0；")),
                request(USUAL.replace("println", "printLn").replace("= 0", "= 0.5"))));
    }

    private static CompileRequest.OfSubmission request(String... texts) {
        List<Source> sources =
                Stream.of(texts).map(text -> new Source("Sample.java", text)).toList();
        return new CompileRequest.OfSubmission(
                "Sample",
                sources,
                List.of(),
                List.of(new Source("Sample.java", USUAL)),
                ExpectedClasses.NONE,
                List.of(),
                List.of(),
                List.of(),
                JavaLevel.OF_JDK.number(),
                Duration.ofMinutes(1).toNanos());
    }
}
