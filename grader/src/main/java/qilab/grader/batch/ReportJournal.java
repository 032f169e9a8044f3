package qilab.grader.batch;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.stream.Stream;
import qilab.grader.cache.Cache;
import qilab.grader.cache.RunningJar;
import qilab.grader.course.Exercise;
import qilab.grader.intake.Submission;
import qilab.grader.report.Report;
import qilab.grader.report.StoredReport;

/**
 * Each student's report, stored as soon as it exists, under a key for all that it depends on. So a stopped run resumes,
 * and a changed check or submission is graded again. Safe for many threads.
 */
final class ReportJournal implements AutoCloseable {
    /**
     * Ctrl-C reaches the workers too, and a worker that it ends looks like a student's crash. We may hear of it a
     * moment later than they do, so what was stored in this time before is not believed.
     */
    private static final Duration DOUBTFUL = Duration.ofSeconds(1);

    private final Path folder;
    private final String basis;
    private final Deque<Stored> recent = new ArrayDeque<>();
    private final Thread onExit = new Thread(this::interrupt, "batch-interrupt");
    private boolean interrupted;

    ReportJournal(Path folder, Exercise exercise) {
        this.folder = folder;
        // Advice on style changes no score, and so no fingerprint, but it does change the reports.
        this.basis = hash(Stream.of(
                RunningJar.identity(),
                exercise.fingerprint(),
                exercise.solution().style().toString()));
        Runtime.getRuntime().addShutdownHook(onExit);
    }

    /** Empty if none was stored for this very submission, or if the file is damaged. */
    Optional<Report> find(String student, Submission submission) {
        try {
            String[] stored = Files.readString(file(student)).split("\n", 2);
            return stored[0].equals(key(submission)) ? Optional.of(StoredReport.read(stored[1])) : Optional.empty();
        } catch (IOException | RuntimeException missingOrDamaged) {
            return Optional.empty();
        }
    }

    /** A grader error is left out, so that the next run tries again. */
    void store(String student, Submission submission, Report report) throws IOException {
        String entry = key(submission) + "\n" + StoredReport.write(report);
        synchronized (this) {
            if (!interrupted && report.status() != Report.Status.GRADER_ERROR) {
                SafeFiles.write(file(student), entry);
                forgetSettled();
                recent.add(new Stored(file(student), System.nanoTime()));
            }
        }
    }

    /** Whether the process is ending, so that no report made from now on can be trusted. */
    synchronized boolean isInterrupted() {
        return interrupted;
    }

    synchronized void interrupt() {
        interrupted = true;
        forgetSettled();
        try {
            for (Stored stored : recent) {
                Files.deleteIfExists(stored.file);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        try {
            Runtime.getRuntime().removeShutdownHook(onExit);
        } catch (IllegalStateException exiting) {
            // The hook is running.
        }
    }

    private void forgetSettled() {
        long now = System.nanoTime();
        recent.removeIf(stored -> now - stored.nanos > DOUBTFUL.toNanos());
    }

    private Path file(String student) {
        return folder.resolve(hash(Stream.of(student)));
    }

    private String key(Submission submission) {
        return hash(Stream.concat(
                Stream.of(basis, submission.notes(), submission.problems()), submission.sources().stream()));
    }

    private static String hash(Stream<?> parts) {
        return Cache.key(parts.map(part -> part.toString().getBytes(UTF_8)).toList());
    }

    private record Stored(Path file, long nanos) {}
}
