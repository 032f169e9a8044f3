package qilab.grader.intake;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import qilab.grader.course.Environment;
import qilab.grader.course.Exercise;
import qilab.grader.course.JavaLevel;
import qilab.grader.course.Limits;
import qilab.grader.course.Rubric;
import qilab.grader.course.Solution;
import qilab.grader.course.StudyPlan;
import qilab.grader.course.StyleSettings;
import qilab.grader.course.TestSuite;
import qilab.grader.feedback.Source;
import qilab.grader.feedback.Text;

/** A small exercise and an answer to it, for tests that read files and never compile them. */
public final class Homework {
    public static final String CODE = """
            public class Board {
                // 交換成功
                static final String NAMES = "將士象車馬包卒";
            }
            """;

    public static final Exercise EXERCISE = withCheck("class Checks {}");

    private Homework() {}

    public static Exercise withCheck(String check, Source... shared) {
        return solvedBy(
                new Solution(List.of(), List.of(new Source("Checks.java", check)), List.of(shared), TestSuite.NONE));
    }

    /** As {@link #EXERCISE}, with advice on style. */
    public static Exercise withAdvice() {
        Solution plain = EXERCISE.solution();
        StyleSettings advice = new StyleSettings(0, 0, StyleSettings.BEGINNERS, List.of(), Map.of());
        return solvedBy(new Solution(
                plain.reference(),
                plain.checks(),
                plain.shared(),
                plain.tests(),
                plain.helpers(),
                plain.studentTests(),
                Optional.of(advice),
                plain.game()));
    }

    static Exercise withTests() {
        TestSuite tests = new TestSuite(
                List.of(new Source("BoardTest.java", "class BoardTest {}")), List.of(), List.of(), List.of());
        return solvedBy(new Solution(List.of(), List.of(), List.of(), tests));
    }

    private static Exercise solvedBy(Solution solution) {
        return new Exercise(
                "board",
                1,
                Text.of("Print a board", "印出棋盤"),
                Text.EMPTY,
                Text.EMPTY,
                StudyPlan.NONE,
                "Board",
                false,
                true,
                Limits.DEFAULT,
                JavaLevel.OF_JDK,
                Text.plain("將士象車馬包卒 帥仕相硨傌炮兵 俥 ┌─┐"),
                List.of(new Source("Board.java", "public class Board {}\n")),
                List.of(new Source("Piece.java", "enum Piece {}\n")),
                Environment.PLAIN,
                Rubric.NONE,
                solution);
    }

    public static Intake intake() {
        return new Intake(EXERCISE, null);
    }
}
