package qilab.grader.course;

import java.time.Duration;

/**
 * What a submission to one exercise may use.
 *
 * @param checkCpu CPU time for a check that does not set its own
 * @param outputBytes the output of one call that a check reads
 */
public record Limits(Duration checkCpu, Duration submissionCpu, int heapMiB, int outputBytes) {
    public static final Limits DEFAULT = new Limits(Duration.ofSeconds(2), Duration.ofSeconds(30), 128, 64 * 1024);
}
