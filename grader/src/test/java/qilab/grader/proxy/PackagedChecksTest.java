package qilab.grader.proxy;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import qilab.grader.Lab;
import qilab.grader.course.Exercise;
import qilab.grader.course.JavaLevel;
import qilab.grader.course.Rubric;
import qilab.grader.course.Solution;
import qilab.grader.feedback.Source;
import qilab.grader.intake.Submission;

/** Checks and Run find a submission's classes in their packages. */
class PackagedChecksTest {
    private static final List<Source> SHOP = List.of(new Source("Answer.java", """
                    package shop.cart;
                    import shop.model.*;
                    public class Answer {
                        static int sum(Item[] items, Size size) {
                            int sum = 0;
                            for (Item item : items) { sum += price(item); }
                            return size == Size.LARGE ? 2 * sum : sum;
                        }
                        static int price(Item item) { return Math.abs(item.price()); }
                        static Item[] two() { return new Item[] {new Item(1), new Item(2)}; }
                        static void refuse() { throw new SoldOut(); }
                        public static void main(String[] args) { System.out.print(Answer.class.getName()); }
                    }"""), new Source("Model.java", """
                    package shop.model;
                    public record Item(int price) {}
                    public enum Size { SMALL, LARGE }
                    public class SoldOut extends RuntimeException {}"""));

    private static final Exercise EXERCISE = packaged(Lab.exercise("""
            class Checks {
                interface Item { int price(); }
                enum Size { SMALL, LARGE }
                interface Answer { int sum(Item[] items, Size size); int price(Item item); Item[] two(); void refuse(); @New Item item(int price); }

                @Check(id = "objects", points = 1) void objects(Answer answer, Student student) {
                    assertEquals(6, answer.sum(answer.two(), Size.LARGE));
                    assertEquals(5, answer.price(answer.item(5)));
                    student.assertThrows("SoldOut", answer::refuse);
                }
                @Check(id = "loops", points = 1) void loops(Answer answer, Structure structure) {
                    Activity seen = structure.watch(() -> answer.sum(answer.two(), Size.SMALL), "price");
                    assertEquals(1, seen.loops().size());
                    assertEquals(2, seen.calls().size());
                }
                @Check(id = "calls", points = 1) void calls(Structure structure) {
                    structure.assertCalls("sum", "price", "Item.price", "Math.abs");
                    assertTrue(structure.classes().contain("shop.model.Item"));
                }
                @Check(id = "forbidden", points = 1) void forbidden(Structure structure) {
                    structure.assertNeverCalls("two", "Item.new");
                }
            }"""), SHOP, SHOP, List.of());

    private static Exercise packaged(
            Exercise plain, List<Source> skeleton, List<Source> reference, List<Source> given) {
        Solution solution = plain.solution();
        return new Exercise(
                plain.id() + "-packaged",
                plain.order(),
                plain.title(),
                plain.unit(),
                plain.teaches(),
                plain.plan(),
                plain.className(),
                false,
                true,
                plain.limits(),
                JavaLevel.OF_JDK,
                plain.statement(),
                skeleton,
                given,
                plain.environment(),
                Rubric.NONE,
                new Solution(reference, solution.checks(), solution.shared(), solution.tests()));
    }

    private static List<Source> inAPackage(List<Source> sources) {
        return sources.stream()
                .map(source -> new Source(source.path(), "package hw.one;" + source.text()))
                .toList();
    }

    @Test
    void proxiesLoopsAndRulesWork() {
        assertThat(Lab.notPassed(Lab.GRADER.grade(EXERCISE, Submission.of(SHOP))))
                .isEqualTo(Map.of("forbidden", "two uses new Item on line 10, which this task rules out."));
    }

    @Test
    void runStartsTheExercisesClass() {
        assertThat(Lab.GRADER
                        .run(EXERCISE, Submission.of(SHOP), new MainRun(""))
                        .output())
                .isEqualTo("shop.cart.Answer");
    }

    @ParameterizedTest
    @ValueSource(strings = {"banqi-shuffle"})
    void aBuiltInExerciseWorksInAPackage(String id) {
        Exercise plain = Lab.COURSE.exercise(id);
        List<Source> reference = plain.solution().reference();
        Exercise exercise =
                packaged(plain, inAPackage(plain.skeleton()), inAPackage(reference), inAPackage(plain.given()));

        assertThat(Lab.notPassed(Lab.GRADER.grade(exercise, Submission.of(reference))))
                .isEmpty();
    }
}
