import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.ToIntFunction;
import qilab.grader.check.Check;
import qilab.grader.check.Failure;
import qilab.grader.check.Referee;
import qilab.grader.check.Structure;
import qilab.grader.check.Student;
import qilab.grader.check.Thrown;

class DiceChecks {
    interface Dice {
        int roll(Random random);

        int sum(int count, Random random);
    }

    @Check(id = "fair-die", points = 40, title = "Each face is equally likely", titleZhTw = "每個點數的機率都一樣")
    void rollsFairly(Dice dice, Student student, Referee referee) {
        referee.assertChances(dice::roll, waysToRoll(1));
        assertFollowsTheSeed(student, dice::roll);
    }

    @Check(
            id = "fair-sum",
            points = 40,
            cpuSeconds = 5,
            title = "Each sum has its right chance",
            titleZhTw = "每種總和的機率都正確")
    void sumsFairly(Dice dice, Student student, Referee referee) {
        assertEquals(0, dice.sum(0, student.random(1)));
        referee.assertChances(random -> dice.sum(2, random), waysToRoll(2));
        referee.assertChances(random -> dice.sum(3, random), waysToRoll(3));
        assertFollowsTheSeed(student, random -> dice.sum(3, random));
    }

    @Check(id = "loop", points = 20, title = "sum is a loop that calls roll", titleZhTw = "sum 用迴圈呼叫 roll")
    void loopsOverRoll(Dice dice, Student student, Structure structure) {
        try {
            structure.watch(() -> dice.sum(3, student.random(1))).assertLoop();
        } catch (Thrown crash) {
            // The other checks report it. A loop that is written still counts.
            if (structure.writtenLoops("sum").isEmpty()) {
                throw crash;
            }
        }
        structure.assertCalls("sum", "roll");
    }

    /** The referee judges only the chances, wherever the numbers come from. */
    private static void assertFollowsTheSeed(Student student, ToIntFunction<Random> rolling) {
        for (int seed = 0; seed < 20; seed++) {
            if (rolling.applyAsInt(student.random(seed)) != rolling.applyAsInt(student.random(seed))) {
                throw new Failure("Two generators with the same seed gave different results.", "兩個種子相同的亂數產生器，得到了不同的結果。")
                        .hint("Does every random number come from the parameter random?", "每個亂數都是從參數 random 取得的嗎？");
            }
        }
    }

    /** For each sum, the number of ways in which this many dice give it. */
    private static Map<Integer, Integer> waysToRoll(int count) {
        if (count == 0) {
            return Map.of(0, 1);
        }
        Map<Integer, Integer> ways = new TreeMap<>();
        waysToRoll(count - 1).forEach((sum, before) -> {
            for (int face = 1; face <= 6; face++) {
                ways.merge(sum + face, before, Integer::sum);
            }
        });
        return ways;
    }
}
