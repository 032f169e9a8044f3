package qilab.web.mark;

import java.time.Instant;
import java.util.Objects;
import qilab.web.assignment.Assignment;
import qilab.web.assignment.CourseTimes;
import qilab.web.assignment.StudentTerms;

/**
 * What a student is told of their standing in one exercise. Nothing in it depends on a hidden result or an unpublished mark.
 *
 * @param partial whether hidden checks, and with them an override that waits for them, are left out of the mark
 */
public record OwnMark(TotalMark total, boolean partial, Instant now) {
    public Mark mark() {
        return total.automatic();
    }

    public StudentTerms terms() {
        return mark().terms();
    }

    public CourseTimes times() {
        return new CourseTimes(terms().zone());
    }

    public boolean isClosed() {
        return terms().isClosed(now);
    }

    public boolean takesWork() {
        return !isClosed() && !Objects.equals(mark().attemptsLeft(), 0);
    }

    public boolean isOverdue() {
        return terms().isLate(now);
    }

    /** Whether the student's times or attempts differ from the class's. */
    public boolean isExtended() {
        Assignment all = terms().assignment();
        return !Objects.equals(terms().due(), all.due())
                || !Objects.equals(terms().close(), all.close())
                || !Objects.equals(terms().attemptLimit(), all.attemptLimit());
    }
}
