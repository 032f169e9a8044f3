package qilab.grader.similarity;

import java.util.List;
import java.util.function.Supplier;
import qilab.grader.feedback.Source;

/**
 * One student's or group's code.
 *
 * @param name what the results call it
 * @param owner two with the same owner are never a pair
 * @param earlier whether it is from an earlier class; two such are never a pair
 * @param sources reads the code again at each call, so that a class is never in memory at once
 */
public record ComparedWork(String name, String owner, boolean earlier, Supplier<List<Source>> sources) {
    boolean pairsWith(ComparedWork other) {
        return !(earlier && other.earlier) && !owner.equals(other.owner);
    }
}
