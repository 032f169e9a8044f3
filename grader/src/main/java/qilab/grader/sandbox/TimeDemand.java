package qilab.grader.sandbox;

import java.time.Duration;

/** The time that some work spends in workers, computing or asleep. Waiting for a processor is no part of it. */
public record TimeDemand(Duration longestCheck, Duration total) {
    public static final TimeDemand NONE = new TimeDemand(Duration.ZERO, Duration.ZERO);

    public boolean exceeds(TimeDemand limit) {
        return longestCheck.compareTo(limit.longestCheck) > 0 || total.compareTo(limit.total) > 0;
    }

    public TimeDemand plus(TimeDemand other, int times) {
        return new TimeDemand(
                longestCheck.plus(other.longestCheck.multipliedBy(times)), total.plus(other.total.multipliedBy(times)));
    }
}
