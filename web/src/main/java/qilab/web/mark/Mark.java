package qilab.web.mark;

import java.util.List;
import org.jspecify.annotations.Nullable;
import qilab.web.assignment.Assignment;
import qilab.web.assignment.Terms;

/**
 * How one student stands in one exercise.
 *
 * @param work oldest first
 */
public record Mark(List<Work> work, Terms terms, Review review) {
    /** The attempt that gives the mark: the last with a score, or the best after its penalty and first among equals. */
    public @Nullable Work counted() {
        boolean last = terms.assignment().counted() == Assignment.Counted.LAST;
        Work counted = null;
        int most = -1;
        for (Work attempt : work) {
            Integer earned = attempt.earned(terms);
            if (earned != null && (last || earned > most)) {
                counted = attempt;
                most = earned;
            }
        }
        return counted;
    }

    /** The mark without an override. A zero is no mark while newer work has no score through no fault of its own. */
    public @Nullable Integer earned() {
        Work counted = counted();
        Integer earned = counted == null ? null : counted.earned(terms);
        return earned != null && earned == 0 && unsettled() != null ? null : earned;
    }

    /** The mark; null if there is none yet. */
    public @Nullable Integer points() {
        return isOverridden() ? review.override() : earned();
    }

    /** 0 if there is no mark. */
    public int maxScore() {
        Work counted = counted();
        if (isOverridden() || counted == null) {
            return review.maxScore();
        }
        return counted.maxScore();
    }

    public boolean isOverridden() {
        return review.override() != null;
    }

    public boolean isLate() {
        Work counted = counted();
        return counted != null && terms.isLate(counted.receivedAt());
    }

    /** The percentage that the counted attempt lost. */
    public int penalty() {
        Work counted = counted();
        return counted == null ? 0 : terms.penalty(counted.receivedAt());
    }

    /** The newest attempt, if it still waits or met a grader error. */
    public @Nullable Work unsettled() {
        Work newest = work.isEmpty() ? null : work.get(work.size() - 1);
        return newest == null || newest.score() != null ? null : newest;
    }

    /** Null if there is no limit. */
    public @Nullable Integer attemptsLeft() {
        Integer limit = terms.attemptLimit();
        int used =
                (int) work.stream().filter(attempt -> !attempt.isGraderError()).count();
        return limit == null ? null : Math.max(0, limit - used);
    }
}
