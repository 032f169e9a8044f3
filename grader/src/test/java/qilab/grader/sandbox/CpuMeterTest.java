package qilab.grader.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import qilab.grader.wire.Heartbeat;

class CpuMeterTest {
    /** Each figure is the CPU time that a source sees in a second, in ms. Both start from what earlier checks used. */
    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "an endless loop, 1000, 1000, CPU_USED_UP, 4",
        "a system that says nothing, , 1000, CPU_USED_UP, 4",
        "a system that says too little, 5, 1000, CPU_USED_UP, 4",
        "a worker that says too little, 1000, 0, CPU_USED_UP, 4",
        "a worker that counts backwards, 1000, -1000, CPU_USED_UP, 4",
        "the two figures are not added, 500, 500, CPU_USED_UP, 6",
        "a busy machine is not the submission's fault, 20, 20, STALLED, 80"
    })
    void theHigherFigureCounts(String unused, Long system, long worker, CpuMeter.Verdict expected, int after) {
        CpuMeter meter = new CpuMeter(Duration.ofSeconds(2), Duration.ofSeconds(80));
        meter.advance(Duration.ofMillis(100).toNanos(), Optional::empty);
        int seconds = 0;
        CpuMeter.Verdict verdict = CpuMeter.Verdict.GO_ON;
        for (; verdict == CpuMeter.Verdict.GO_ON; seconds++) {
            long passed = seconds;
            meter.hear(new Heartbeat(30_000 + worker * passed, false, List.of(), null, new byte[0], List.of()));
            verdict = meter.advance(
                    Duration.ofSeconds(1).toNanos(),
                    () -> Optional.ofNullable(system).map(rate -> Duration.ofMillis(9_000 + rate * passed)));
        }

        assertThat(verdict).isEqualTo(expected);
        assertThat(seconds).isEqualTo(after);
    }
}
