package qilab.web.monitoring;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import qilab.grader.Grader;
import qilab.grader.course.Course;
import qilab.grader.course.Exercise;
import qilab.grader.report.Report;

/**
 * Finds out whether this process can grade, by grading the first built-in exercise's reference. It takes no turn, so a
 * long queue does not delay it.
 */
public final class GradingProbe {
    /** How long an answer holds, so that asking often costs no more than asking seldom. */
    static final Duration HOLDS_FOR = Duration.ofSeconds(20);

    private static final Logger LOG = LoggerFactory.getLogger(GradingProbe.class);

    private final Grader grader;
    private final Clock clock;
    private Instant holdsUntil = Instant.MIN;
    private boolean works;

    public GradingProbe(Grader grader, Clock clock) {
        this.grader = grader;
        this.clock = clock;
    }

    public synchronized boolean works() {
        if (clock.instant().isAfter(holdsUntil)) {
            Report report = grader.fairly().turns().bypass(() -> grader.gradeReference(FirstExercise.ONLY));
            works = report.fullMarks();
            holdsUntil = clock.instant().plus(HOLDS_FOR);
            if (!works) {
                LOG.error(
                        "A right answer did not get full marks: {}",
                        report.problems().stream()
                                .map(problem -> problem.message().en())
                                .toList());
            }
        }
        return works;
    }

    /** It is read at the first probe. */
    private static final class FirstExercise {
        static final Exercise ONLY = Course.builtIn().exercises().get(0);
    }
}
