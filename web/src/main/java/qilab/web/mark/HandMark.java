package qilab.web.mark;

import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import qilab.grader.course.HalfPoints;
import qilab.grader.course.Rubric;

/**
 * What staff gave one student on an exercise's rubric.
 *
 * @param attempt the number of the one that was marked; 0 if nothing was handed in
 * @param items by the item's id, for those that have been marked
 * @param finished whether every item had points. An item that the rubric gains later does not undo that
 * @param version how often it has been saved
 */
public record HandMark(int attempt, MarkingBasis basis, Map<String, Credit> items, boolean finished, int version) {
    public static final HandMark NONE = new HandMark(0, new MarkingBasis(0, 0, "-"), Map.of(), false, 0);

    /** @param outOf what the item was worth when these points were given */
    public record Credit(HalfPoints points, HalfPoints outOf) {}

    /** Out of what the item is worth now; null if it has not been marked. */
    public @Nullable HalfPoints on(Rubric.Item item) {
        Credit credit = items.get(item.id());
        return credit == null ? null : credit.points().converted(credit.outOf(), item.points());
    }

    public HalfPoints sum(Rubric rubric) {
        return rubric.items().stream()
                .flatMap(item -> Stream.ofNullable(on(item)))
                .reduce(HalfPoints.ZERO, HalfPoints::plus);
    }

    public boolean isBegun() {
        return !equals(NONE);
    }
}
