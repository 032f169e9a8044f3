package qilab.web.mark;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import qilab.web.assignment.Assignment;
import qilab.web.assignment.StudentTerms;

/**
 * How one student stands in one exercise, apart from what is {@linkplain TotalMark marked by hand}.
 *
 * @param work oldest first
 * @param maximum what the exercise is out of now. Points out of another maximum are converted to it, unless it is 0
 */
public record Mark(List<MarkedAttempt> work, StudentTerms terms, Review review, int maximum) {
    /** The attempt that gives the mark: the last with a score, or the first with the best share after its penalty. */
    public @Nullable MarkedAttempt counted() {
        boolean last = terms.assignment().counted() == Assignment.Counted.LAST;
        MarkedAttempt counted = null;
        double best = -1;
        for (MarkedAttempt attempt : work) {
            Integer earned = attempt.earned(terms);
            double share = earned == null ? -1 : (double) earned / Math.max(1, attempt.maxScore());
            if (earned != null && (last || share > best)) {
                counted = attempt;
                best = share;
            }
        }
        return counted;
    }

    /** The attempt that counts, or else the newest. */
    public Optional<MarkedAttempt> shown() {
        return Optional.ofNullable(counted()).or(() -> Optional.ofNullable(unsettled()));
    }

    public Optional<MarkedAttempt> attempt(int number) {
        return work.stream().filter(attempt -> attempt.number() == number).findFirst();
    }

    /** The mark without an override. A zero is no mark while newer work has no score through no fault of its own. */
    public @Nullable Integer earned() {
        MarkedAttempt counted = counted();
        Integer earned = counted == null ? null : counted.earned(terms);
        if (counted == null || earned == null || (earned == 0 && unsettled() != null)) {
            return null;
        }
        return convert(earned, counted.maxScore(), maximum);
    }

    /** The mark; null if there is none yet. */
    public @Nullable Integer points() {
        return isOverridden() ? review.overrideOutOf(maximum) : earned();
    }

    /** What {@link #points} is out of; 0 if that is not known. */
    public int maxScore() {
        return maximum > 0 ? maximum : givenOutOf();
    }

    /** Such as "85 / 100"; a dash if there is no mark. */
    public String fraction() {
        return points() == null ? "–" : points() + " / " + maxScore();
    }

    /** Whether the mark was given out of another maximum. */
    public boolean isConverted() {
        return points() != null && givenOutOf() > 0 && givenOutOf() != maxScore();
    }

    public Mark unconverted() {
        return new Mark(work, terms, review, 0);
    }

    public Mark withoutOverride() {
        return new Mark(work, terms, review.withoutOverride(), maximum);
    }

    /** The same share, to the nearest whole point. A maximum of 0 is unknown, and changes nothing. */
    static int convert(int points, int from, int to) {
        return from == 0 || to == 0 ? points : (int) Math.round((double) points * to / from);
    }

    private int givenOutOf() {
        MarkedAttempt counted = counted();
        return isOverridden() || counted == null ? review.maxScore() : counted.maxScore();
    }

    public boolean isOverridden() {
        return review.override() != null;
    }

    public boolean isLate() {
        MarkedAttempt counted = counted();
        return counted != null && terms.isLate(counted.receivedAt());
    }

    /** The percentage that the counted attempt lost. */
    public int penalty() {
        MarkedAttempt counted = counted();
        return counted == null ? 0 : terms.penalty(counted.receivedAt());
    }

    /** The newest attempt, if it still waits or met a grader error. */
    public @Nullable MarkedAttempt unsettled() {
        MarkedAttempt newest = work.isEmpty() ? null : work.get(work.size() - 1);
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
