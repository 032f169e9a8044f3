package qilab.grader.compile;

import static org.assertj.core.api.Assertions.assertThat;
import static qilab.grader.compile.Compiling.compile;
import static qilab.grader.compile.Compiling.errors;
import static qilab.grader.compile.Compiling.file;
import static qilab.grader.compile.Compiling.top;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import qilab.grader.Lab;
import qilab.grader.course.Exercise;
import qilab.grader.guard.BytecodeGuard;
import qilab.grader.proxy.MainRun;
import qilab.grader.report.Report;
import qilab.grader.report.RunResult;

/** Today's Java, from source to report. On an older JDK, {@link NewestJdkTest} runs this. */
@EnabledForJreRange(minVersion = 25)
class Java25Test {
    private static final String EVERY_FEATURE = """
            sealed interface Card permits Suit, Pair {}
            enum Suit implements Card { CLUB, HEART }
            record Pair(int a, Card b) implements Card {}
            class Hand { final int n; Hand(int n) { this.n = n; super(); } }
            int calls;
            int value(Card card) {
                return switch (card) {
                    case Suit.CLUB -> 1;
                    case Suit.HEART -> 2;
                    case Pair(int a, Suit _) when a > 9 -> 0;
                    case Pair(int a, var b) -> a + value(b);
                };
            }
            int top() {
                List<Card> cards = new ArrayList<>(List.of(Suit.CLUB, new Pair(3, Suit.HEART)));
                SequencedMap<String, Integer> seen = new LinkedHashMap<>();
                int sum = 0;
                for (Card card : cards.reversed()) {
                    switch (card) { case Suit suit when suit == Suit.HEART -> {} default -> sum += value(card); }
                }
                switch (Suit.CLUB) { case Suit s when s.ordinal() > 0 -> sum--; case CLUB, HEART -> seen.putFirst("a", 1); }
                long windows = cards.stream().gather(Gatherers.windowFixed(2)).count();
                return Math.clamp(sum + seen.firstEntry().getValue() * windows, 0, new Hand(9).n) + calls++;
            }
            void main() throws InterruptedException {
                Thread.sleep(Duration.ofSeconds(20));
                IO.println(new StringBuilder().repeat(IO.readln("Name? "), 2 + calls++));
            }
            """;

    private static final String CHECKS = """
            import static org.junit.jupiter.api.Assertions.*;
            import qilab.grader.check.*;
            class Checks {
                interface Deck { int top(); void main(String[] args); }
                @Check(id = "top", points = 1) void top(Deck deck) {
                    assertEquals(java.util.List.of(7).getFirst(), deck.top());
                    assertEquals(8, deck.top());
                }
                @Check(id = "calls", points = 1) void calls(Structure structure) {
                    structure.assertCalls("top", "value");
                    assertEquals(5, structure.classes().size());
                }
                @Check(id = "main", points = 1) void main(Deck deck, Student student) {
                    for (String name : new String[] {"小明", "Ann"}) {
                        assertEquals("Name? " + name + name, student.run(name + "\\n").output().strip());
                    }
                }
            }
            """;

    @Test
    void aCompactSourceFileWithEveryFeatureIsGraded(@TempDir Path course) {
        Exercise exercise = LevelExercise.in(course, "", "int top() { return 0; }\nvoid main() {}", CHECKS);
        Report report = Lab.grade(exercise, EVERY_FEATURE);
        assertThat(Lab.notPassed(report)).isEmpty();
        assertThat(report.java()).isEqualTo(25);
    }

    @Test
    void noCheckSeesTheFieldsThatAnEarlierOneLeft(@TempDir Path course) {
        Exercise exercise = LevelExercise.in(course, "", "int top() { return 0; }\nvoid main() {}", """
                import static org.junit.jupiter.api.Assertions.*;
                import qilab.grader.check.*;
                class Checks {
                    interface Deck { int top(); }
                    @Check(id = "first", points = 1) void first(Deck deck) { assertEquals(3, deck.top() + deck.top()); }
                    @Check(id = "second", points = 1) void second(Deck deck) { assertEquals(1, deck.top()); }
                }""");

        Report report = Lab.grade(exercise, "int calls; int top() { return ++calls; } void main() {}");

        assertThat(Lab.notPassed(report)).isEmpty();
    }

    @Test
    void loopsAreCountedThroughPatternSwitches() {
        Exercise banqi = Lab.COURSE.exercise("banqi-shuffle");
        String answer = banqi.solution()
                .reference()
                .get(0)
                .text()
                .replaceFirst(
                        "(?m)^\\s+(swap\\(.*\\);)",
                        "switch ((Object) pieces) { case int[] a when a.length < 0 -> {} case int[] _ -> $1 default -> {} }");
        assertThat(answer).contains("case int[] _");
        assertThat(Lab.notPassed(Lab.grade(banqi, "import module java.base;" + answer)))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "''       | int n = 1; void main() { IO.println(n); }                                                  | 1",
                "''       | static void main() { IO.println(2); }                                                      | 2",
                "''       | void main() { IO.println(0); } void main(String[] args) { IO.println(3 + args.length); }   | 3",
                "''       | void main() { Integer.parseInt(IO.readln()); }   | Input for Run",
                "java: 21 | void main() { System.out.println(4); }   | needs Java 25, and this course uses Java 21"
            })
    void runStartsAnyMainThatTheLevelWould(String settings, String members, String said, @TempDir Path course) {
        Exercise exercise = LevelExercise.in(course, settings);
        RunResult run =
                Lab.GRADER.run(exercise, Lab.submission(exercise, "class Deck { " + members + " }"), new MainRun(""));
        assertThat(run.output() + (run.failure() == null ? "" : run.failure().en()))
                .contains(said);
    }

    @Test
    void aCompactFileIsFoundByItsMethodsAndUsesTheLibrarysClasses() {
        String answer = "static void cut() {} static void deal() {} void main() {}\n"
                + "public static int top() { return new Random(1).nextInt(1) + Bag.N; } // the end";
        assertThat(top(compile(
                        file("hw/my answer (1).java", answer),
                        file("hw/Bag.java", "class Bag { static int N = 7; }"),
                        file("old/Random.java", "class Random {}"))))
                .isEqualTo(7);
    }

    @Test
    void methodsWithoutAClassOrAMainStayAnError() {
        assertThat(errors(compile(file("Deck.java", "import java.util.*;\nint top() { return 7; }"))))
                .singleElement()
                .satisfies(problem -> assertThat(problem.line()).isEqualTo(2));
    }

    @Test
    void otherModulesCanBeImported() {
        Compiling.program(compile(file("Deck.java", "import module java.desktop; class Deck { Point p; }")));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Thread.ofVirtual()",
                "Thread.startVirtualThread(null)",
                "Executors.newVirtualThreadPerTaskExecutor()",
                "Gatherers.mapConcurrent(2, x -> x)",
                "Thread.ofPlatform().inheritInheritableThreadLocals(false)",
                "ForkJoinPool.commonPool().setParallelism(99)",
                "Arena.global()",
                "switch (o) { case Process p -> 1; default -> 0; }",
                "switch (o) { case ProcessBuilder.Redirect.Type.PIPE -> 1; default -> 0; }"
            })
    void whatWouldOpenTheSandboxStaysRefusedEvenWithThreads(String expression, @TempDir Path course) {
        assertThat(refusals(LevelExercise.in(course, "allow: [threads, files]"), expression))
                .hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Thread.ofPlatform().name(\"a\").daemon().unstarted(null)",
                "BigInteger.TWO.parallelMultiply(null)"
            })
    void whatStartsThreadsNeedsThePermission(String expression, @TempDir Path course) {
        assertThat(refusals(LevelExercise.in(course, ""), expression)).hasSize(1);
        assertThat(refusals(LevelExercise.in(course, "allow: [threads]"), expression))
                .isEmpty();
    }

    private static List<?> refusals(Exercise exercise, String expression) {
        String text = "Object f(Object o) { return " + expression + "; } void main() {}";
        Program program = Compiling.program(compile(file("Deck.java", text)));
        return new BytecodeGuard(exercise.environment())
                .inspect(program.classes())
                .violations();
    }
}
