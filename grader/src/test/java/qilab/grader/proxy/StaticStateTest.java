package qilab.grader.proxy;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import qilab.grader.Lab;
import qilab.grader.course.Exercise;

class StaticStateTest {
    /** Each check fails with what it saw. */
    private static final Exercise TWO_CHECKS = Lab.exercise("""
            interface Answer { int next(); }
            class Checks {
                @Check(id = "first", points = 1) void first(Answer a) { show(a); }
                @Check(id = "second", points = 1) void second(Answer a) { show(a); }
                static void show(Answer a) { throw new Failure("{0} {1}", "{0} {1}", a.next(), a.next()); }
            }""");

    @ParameterizedTest
    @ValueSource(
            strings = {
                "static int n; static int next() { return ++n; }",
                "static final int[] N = {0}; static int next() { return ++N[0]; }",
                "static class Inner { static int n; } static int next() { return ++Inner.n; }",
                "enum One { IT; int n; } static int next() { return ++One.IT.n; }",
                "interface Holder { int[] N = {0}; } static int next() { return ++Holder.N[0]; }"
            })
    void noCheckSeesWhatAnEarlierOneLeft(String members) {
        assertThat(seenBy(members)).containsExactly("1 2", "1 2");
    }

    @Test
    void onlyClassesWithNothingToForgetStayLoaded() {
        String identity = "static final int ZERO = 0; static int next() { return Answer.class.hashCode(); }";
        List<String> kept = seenBy(identity);

        assertThat(kept).containsExactly(kept.get(0), kept.get(0)).allMatch(seen -> seen.matches("\\d+ \\d+"));
        assertThat(seenBy(identity + " static { Math.random(); }")).doesNotHaveDuplicates();
    }

    private static List<String> seenBy(String members) {
        return List.copyOf(Lab.notPassed(Lab.grade(TWO_CHECKS, "class Answer { " + members + " }"))
                .values());
    }
}
