package qilab.grader.studenttests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import qilab.grader.Lab;
import qilab.grader.compile.Compilation;
import qilab.grader.compile.CompiledTests;
import qilab.grader.compile.Compiler;
import qilab.grader.compile.Program;
import qilab.grader.course.Exercise;
import qilab.grader.feedback.Source;
import qilab.grader.guard.GuardedTests;
import qilab.grader.guard.Violation;

/** What is seen in a student's tests without running them. Each line of a text block is one case. */
class TestGuardTest {
    private static final Compiler COMPILER = new Compiler(Lab.CACHE, 1);
    private static Exercise exercise;
    private static Program program;

    @BeforeAll
    static void compileTheReference(@TempDir Path root) throws IOException {
        exercise = HalvingCourse.in(root, HalvingCourse.FAULTS).exercise();
        program = ((Compilation.Compiled)
                        COMPILER.compile(exercise, exercise.solution().reference()))
                .program();
    }

    @AfterAll
    static void stop() {
        COMPILER.close();
    }

    @Test
    void ordinaryAssertionsAndAnnotationsAreAllowed() {
        String members = """
                @BeforeEach void a(TestInfo test) { assertAll(() -> assertNotNull(test.getDisplayName())); }
                @Test @Timeout(1) @Tag("x") @Tag("y") @DisplayName("b") void b() { assertArrayEquals(new int[0], new int[0]); }
                @Test void c() { assertTimeoutPreemptively(java.time.Duration.ofSeconds(1), () -> Half.of(2)); }
                @Test void d() { assertThat(Half.of(2)).as("half").isPositive().isBetween(0, 3).isNotEqualTo(2); }
                @Test void e() { assertThat("ab").startsWith("a").hasSize(2).isEqualToIgnoringCase("AB").matches("a."); }
                @Test void f() { assertThat(List.of("a")).filteredOn(s -> true).extracting(String::length).containsExactly(1); }
                @Test void g() { assertThat(Map.of(1, 2)).containsEntry(1, 2).contains(org.assertj.core.api.Assertions.entry(1, 2)); }
                @Test void h() { assertThat(0.5).isCloseTo(0.5, org.assertj.core.api.Assertions.within(0.1)); }
                @Test void i() { assertThat(new int[][] {{1}}).isDeepEqualTo(new int[][] {{1}}); assertThat(new char[0]).isEmpty(); }
                @Test void j() { org.assertj.core.api.Assertions.assertThatThrownBy(() -> Half.of(-1)).isInstanceOf(Exception.class).hasMessage("m"); }
                @Test void k() { org.assertj.core.api.Assertions.assertThatIllegalArgumentException().isThrownBy(() -> Half.of(-1)).withMessage("m"); }
                @Test void l() { assertThat(new Half()).isNotNull().extracting(Half::toString).isNotNull(); assertThat(Optional.of(1)).contains(1); }
                @Test void m() { org.assertj.core.api.SoftAssertions.assertSoftly(all -> all.assertThat(1).isEqualTo(1)); }
                @Test void n() { assertThat(Set.of(1)).allSatisfy(one -> assertThat(one).isOdd()).first().isEqualTo(1); }
                @ParameterizedTest @CsvSource("1, a, 2, 2026-01-01") void o(Integer n, String s, java.math.BigDecimal d, java.time.LocalDate t) {}
                @ParameterizedTest @EnumSource(java.time.Month.class) @NullSource void p(java.time.Month month) {}
                @ParameterizedTest @MethodSource @MethodSource("HalfTest#q") void q(List<Integer> n, int[] m, Half half) {}
                static List<Arguments> q() { return List.of(Arguments.of(List.of(), new int[0], new Half())); }
                static class Stub extends Half {} static int[] shift() { return null; } @ParameterizedTest @MethodSource void shift(int n) {}
                @TestFactory List<DynamicTest> r() { return List.of(DynamicTest.dynamicTest("r", () -> {})); }
                @Nested class Inner { @RepeatedTest(2) void s(RepetitionInfo round) { Assumptions.assumeTrue(true); } }
                @org.junit.Test(expected = IllegalArgumentException.class) public void t() { org.junit.Assert.assertEquals(1, 1); }
                """;

        assertThat(guarded(members).violations()).isEmpty();
    }

    @Test
    void whatUsesReflectionOrFilesIsRefused() {
        String members = """
                @Test void a() { assertThat(new Half()).usingRecursiveComparison().isEqualTo(null); }
                @Test void b() { assertThat(new Half()).extracting("secretCount"); }
                @Test void c() { assertThat(new Half()).hasFieldOrProperty("secretCount"); }
                @Test void d() { assertThat(new Half()).isEqualToComparingFieldByField(null); }
                @Test void e() { assertThat(List.of(1)).extracting("value"); }
                @Test void f() { assertThat(List.of(1)).filteredOn("value", 1); }
                @Test void g() { assertThat(new Half[0]).extractingResultOf("getClass"); }
                @Test void h() { assertThat(List.of(1)).flatExtracting("a", "b"); }
                @Test void i() { assertThat(Map.of()).extracting("table"); }
                @Test void j() { assertThat((java.io.File) null); }
                @Test void k() { assertThat((java.nio.file.Path) null); }
                @Test void l() { org.assertj.core.api.Assertions.contentOf((java.io.File) null); }
                @Test void m() { assertThat(Half.class).hasDeclaredMethods("shift"); }
                @Test void n() { assertThat("<a/>").isXmlEqualTo("<a/>"); }
                @Test void o() { org.assertj.core.api.Assertions.setMaxElementsForPrinting(1); }
                @Test void p() { org.assertj.core.api.Assertions.extractProperty("secretCount"); }
                @Test void q() { org.junit.platform.commons.support.ReflectionSupport.newInstance(Half.class); }
                @Test void r() { Half.class.getDeclaredMethods(); }
                @Test void s() { Half.class.getResourceAsStream("Half.class"); }
                @Test void t() { Runtime.getRuntime().freeMemory(); }
                @Test void tt() { Thread.currentThread().getStackTrace(); }
                @Test void u() { "swordfish".intern(); }
                @Test void v(TestInfo test) { test.getTestMethod(); }
                @Test void w(@org.junit.jupiter.api.io.TempDir Object folder) {}
                @Test void x(TestReporter reporter) {}
                @Test @org.junit.jupiter.api.extension.ExtendWith({}) void y() {}
                @Test @org.junit.jupiter.api.condition.EnabledIf("java.lang.Thread#interrupted") void z() {}
                @ParameterizedTest @CsvFileSource(files = "answers.csv") void a(int n) {}
                @ParameterizedTest @MethodSource("java.lang.System#getenv") void b(int n) {}
                @ParameterizedTest @MethodSource("q") @MethodSource("Half#shift") void c(int n) {}
                @ParameterizedTest @FieldSource("Half#secretCount") void d(int n) {}
                static class Stub extends Half {} @ParameterizedTest @FieldSource("HalfTest$Stub#secretCount") void j(int n) {}
                static class Heir extends Half { @ParameterizedTest @FieldSource("secretCount") void k(int n) {} }
                @ParameterizedTest @MethodSource("getClass") void e(int n) {}
                @ParameterizedTest @ValueSource(strings = "notes.txt") void f(java.io.PrintStream made) {}
                @ParameterizedTest @ValueSource(strings = "notes.txt") void g(Formatter made) {}
                @ParameterizedTest @ValueSource(strings = "Half$1") void h(Class<?> loaded) {}
                @ParameterizedTest @ValueSource(classes = ProcessBuilder.class) void i(Object type) {}
                @org.junit.runner.RunWith(org.junit.runners.Parameterized.class) static class Older {}
                """;

        List<Violation> violations = guarded(members).violations();

        assertThat(violations)
                .filteredOn(use -> use.line() == 2)
                .singleElement()
                .extracting(use -> use.message().en())
                .asString()
                .contains("usingRecursiveComparison()", "only the parts of JUnit and AssertJ");
        assertThat(violations)
                .extracting(Violation::line)
                .containsExactlyInAnyOrderElementsOf(
                        IntStream.rangeClosed(2, 1 + (int) members.lines().count())
                                .boxed()
                                .toList());
    }

    @Test
    void fieldsAndAnnotationsOfTheStudentsOwnAreScreenedToo() {
        GuardedTests tests = guarded("""
                @org.junit.jupiter.api.io.TempDir Object folder;
                @AutoClose("notify") Object closed = this;
                @CsvFileSource(files = "answers.csv") @interface Cases {}
                """);

        assertThat(tests.violations())
                .extracting(use -> use.message().en().replaceAll("You cannot use | here.*", ""))
                .containsExactly("@TempDir", "@AutoClose", "@CsvFileSource");
    }

    @Test
    void onlyAnAssertionThatCanFailIsOne() {
        TestMethods methods = new TestMethods(compiled("""
                @Test void noCall() { Half.of(1); }
                @Test void noConstant() { Half.of(1); assertTrue(true); assertEquals(2, 2, "of " + Half.of(4)); }
                @Test void noVariable() { Half.of(1); long one = 1; Integer two = 2; assertEquals(one, 1L); assertNotNull(two); }
                @Test void noFluent() { assertThat(Half.of(1)).as("unfinished"); assertThat(true).isTrue(); }
                @Test void noGroup() { assertAll(() -> Half.of(1)); assertNothing(Half.of(1)); }
                static void assertNothing(int n) {}
                @Test void noNew() { Half half = new Half(); Half.of(1); assertNotNull(half, "m"); assertThat(half).isNotNull(); }
                Half made = new Half();
                @Test void noField() { Half.of(1); assertNotNull(made); }
                @Test void noNumber() { int n = Half.of(1); assertNotNull(n); assertThat(n).isNotNull(); assertEquals(n, n); }
                @Test @Tag("expected") void noTag() { Half.of(1); }
                String text = new String();
                @Test void yesField() { text = made.toString(); assertNotNull(text); }
                @Test void yesResult() { assertThat(made.toString()).isNotNull(); }
                @Test void yesEither() { assertThat(Half.of(1) > 0 ? null : new Half()).isNotNull(); }
                @Test void yesTwoCalls() { assertEquals(Half.of(2), Half.of(3)); }
                @Test void yesCondition() { assertTrue(Half.of(1) < 1, "message"); }
                @Test void yesText() { assertEquals("0", "" + Half.of(1)); }
                @Test void yesFluent() { assertThat(Half.of(1)).isZero(); }
                @Test void yesHelper() { List.of(1).forEach(n -> check(n)); }
                void check(int n) { assertEquals(0, Half.of(n)); }
                @Test void yesFail() { try { Half.of(-1); assertTrue(false); } catch (IllegalArgumentException e) {} }
                @Test void yesKeyword() { assert Half.of(1) == 0; }
                @Test void yesNoCrash() { assertDoesNotThrow(() -> Half.of(0)); }
                @org.junit.Test(expected = Exception.class) public void yesExpected() { Half.of(-1); }
                @org.junit.Test public void yesOlder() { org.junit.Assert.assertEquals("0", "" + Half.of(1)); }
                """));

        assertThat(methods.ids())
                .hasSize(22)
                .allSatisfy(
                        id -> assertThat(methods.assertsSomething(id)).as(id).isEqualTo(id.contains(".yes")));
    }

    private static GuardedTests guarded(String members) {
        return GuardedTests.of(compiled(members), program.classes(), exercise.environment());
    }

    private static Map<String, byte[]> compiled(String members) {
        List<Source> sources = List.of(HalvingCourse.tests(members));
        CompiledTests compiled = COMPILER.compileStudentTests(exercise, sources, program, program);
        assertThat(compiled.uncompiled()).isEmpty();
        return compiled.classes();
    }
}
