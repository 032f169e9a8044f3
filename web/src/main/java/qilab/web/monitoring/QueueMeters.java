package qilab.web.monitoring;

import io.micrometer.core.instrument.FunctionCounter;
import io.micrometer.core.instrument.FunctionTimer;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import java.lang.ref.Reference;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import qilab.grader.report.Report;
import qilab.grader.turn.Turns;
import qilab.web.submission.QueueFiguresStore;
import qilab.web.submission.QueueFiguresStore.GradingCount;
import qilab.web.submission.QueueFiguresStore.JobCount;

/** The figures live in the database, so each scrape has a registry of its own, and none is loaded before the first. */
final class QueueMeters {
    private QueueMeters() {}

    static String scrape(QueueFiguresStore figures, Turns turns) {
        List<GradingCount> gradings = figures.gradings();
        PrometheusMeterRegistry registry = new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);
        try {
            addQueue(registry, figures, turns);
            addGradings(registry, gradings);
            return registry.scrape();
        } finally {
            // Micrometer holds what it measures weakly.
            Reference.reachabilityFence(gradings);
            registry.close();
        }
    }

    private static void addQueue(MeterRegistry registry, QueueFiguresStore figures, Turns turns) {
        List<JobCount> jobs = figures.jobs();
        for (String lane : List.of("quick", "slow", "regrade")) {
            Gauge.builder(
                            "qilab.queue.length",
                            () -> jobs(
                                    jobs, some -> !some.taken() && some.lane().equals(lane)))
                    .tag("lane", lane)
                    .description("Stored jobs that no process has taken")
                    .register(registry);
        }
        Gauge.builder("qilab.queue.taken", () -> jobs(jobs, JobCount::taken))
                .description("Stored jobs that a process is grading, or will grade next")
                .register(registry);
        double longest = figures.longestWait().toMillis() / 1000.0;
        Gauge.builder("qilab.queue.oldest", () -> longest)
                .baseUnit("seconds")
                .description("Age of the oldest hand-in that has no result")
                .register(registry);
        for (Turns.Lane lane : Turns.Lane.values()) {
            Gauge.builder("qilab.turns.waiting", () -> turns.waiting(lane))
                    .tag("lane", lane.name().toLowerCase(Locale.ROOT))
                    .description("Runs, traces and gradings that wait in the server's own process")
                    .register(registry);
        }
    }

    private static void addGradings(MeterRegistry registry, List<GradingCount> counts) {
        for (Report.Status status : Report.Status.values()) {
            for (boolean regrade : List.of(false, true)) {
                FunctionCounter.builder(
                                "qilab.gradings",
                                counts,
                                all -> gradings(
                                        all,
                                        some -> some.regrade() == regrade
                                                && some.status().equals(status.id())))
                        .tags("kind", regrade ? "regrade" : "hand-in", "status", status.id())
                        .description("Results that were stored, by all processes")
                        .register(registry);
            }
        }
        FunctionCounter.builder(
                        "qilab.grader.errors",
                        counts,
                        all -> gradings(all, some -> some.status().equals(Report.Status.GRADER_ERROR.id())))
                .description("Results that are a fault of qilab or of the course")
                .register(registry);
        FunctionTimer.builder(
                        "qilab.wait",
                        counts,
                        all -> gradings(all, some -> !some.regrade()),
                        all -> all.stream()
                                .mapToDouble(some -> (double) some.waited().toMillis())
                                .sum(),
                        TimeUnit.MILLISECONDS)
                .description("Time from a hand-in's receipt to its result")
                .register(registry);
    }

    private static long jobs(List<JobCount> counts, Predicate<JobCount> wanted) {
        return counts.stream().filter(wanted).mapToLong(JobCount::jobs).sum();
    }

    private static long gradings(List<GradingCount> counts, Predicate<GradingCount> wanted) {
        return counts.stream().filter(wanted).mapToLong(GradingCount::gradings).sum();
    }
}
