package qilab.grader.benchmark;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** Wall time, in milliseconds. */
final class Stopwatch {
    /** Between two timed gradings, as between two presses of Check. */
    private static final int PAUSE_MILLIS = 300;

    private Stopwatch() {}

    @FunctionalInterface
    interface Job {
        void run() throws IOException, InterruptedException;
    }

    /** The median of each job. They take turns, so that a change in the machine's speed meets all of them alike. */
    static double[] medians(int runs, List<Job> jobs) throws IOException, InterruptedException {
        double[][] times = new double[jobs.size()][runs];
        for (int run = 0; run < runs; run++) {
            for (int job = 0; job < jobs.size(); job++) {
                Thread.sleep(PAUSE_MILLIS);
                long start = System.nanoTime();
                jobs.get(job).run();
                times[job][run] = (System.nanoTime() - start) / 1e6;
            }
        }
        return Stream.of(times)
                .mapToDouble(each -> DoubleStream.of(each).sorted().toArray()[runs / 2])
                .toArray();
    }

    /** The time for each of so many runs, with one thread for each core. */
    static double eachOnAllCores(int runs, Job job) throws InterruptedException {
        ExecutorService pool = Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());
        long start = System.nanoTime();
        try {
            Callable<Boolean> call = () -> {
                job.run();
                return true;
            };
            List<Future<Boolean>> started =
                    Stream.generate(() -> pool.submit(call)).limit(runs).toList();
            for (Future<Boolean> run : started) {
                run.get();
            }
            return (System.nanoTime() - start) / 1e6 / runs;
        } catch (ExecutionException e) {
            throw new IllegalStateException(e.getMessage(), e);
        } finally {
            pool.shutdownNow();
        }
    }
}
