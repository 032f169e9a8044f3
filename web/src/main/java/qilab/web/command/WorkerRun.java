package qilab.web.command;

import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import qilab.grader.Grader;
import qilab.grader.cache.Cache;
import qilab.grader.feedback.Text;
import qilab.grader.feedback.UsageException;
import qilab.web.classes.CourseShelf;
import qilab.web.db.Database;
import qilab.web.db.JobRunner;
import qilab.web.monitoring.GradingProbe;
import qilab.web.monitoring.WorkerProofs;
import qilab.web.site.Stores;
import qilab.web.submission.GradingJobs;

/** One run of {@code qilab worker}. It ends at Ctrl+C, or when the course of a server's only class is no longer its own. */
record WorkerRun(WorkerCommand command) {
    private static final Pattern LOOPBACK = Pattern.compile("^jdbc:postgresql://(localhost|127\\.0\\.0\\.1)(:\\d+)?/");

    void untilStopped() throws InterruptedException {
        int threads = ServerRun.jobs(command.jobs, 1);
        Cache cache = Cache.forUser();
        CourseShelf shelf = new CourseShelf(cache);
        List<String> given = command.courses();
        given.forEach(shelf::requireSound);
        try (StopSignal stop = new StopSignal();
                Database database = command.storage.openOfServer()) {
            Stores stores = new Stores(database);
            WorkerCourses courses = new WorkerCourses(stores, shelf, given);
            if (courses.isServed()) {
                courses.requireAny().forEach(command::warn);
            } else {
                command.warn(
                        Text.tr(
                                "No classroom has used this database yet. Work will arrive once qilab serve --classroom does."));
            }
            Set<Text> said = ConcurrentHashMap.newKeySet();
            Function<String, GradingJobs.OfClass> classes = id -> new GradingJobs.OfClass(
                    stores.inClass(id).handIns(), stores.inClass(id).regrades(), exercise -> {
                        try {
                            return courses.with(id, exercise);
                        } catch (UsageException differs) {
                            if (stores.classes().all().size() == 1) {
                                stop.fail(differs);
                            } else if (said.add(differs.text())) {
                                command.warn(differs.text());
                            }
                            throw new JobRunner.LeftToOthers(differs);
                        }
                    });
            try (Grader grader = Grader.start(cache, threads);
                    GradingJobs jobs = new GradingJobs(stores.jobOwners(), classes, grader, threads);
                    WorkerProofs proofs = new WorkerProofs()) {
                requireIsolation(grader);
                stop.listen();
                jobs.start();
                proofs.start(new GradingProbe(grader, stores.clock()), stores.queueFigures());
                command.say(Text.tr("Grading. Press Ctrl+C to stop."));
                stop.await();
            }
        }
    }

    /** Beside its database, a worker is as confined as the server that was allowed to start there. */
    private void requireIsolation(Grader grader) {
        boolean local =
                command.storage.postgres().map(LOOPBACK.asPredicate()::test).orElse(true);
        if (grader.isolation().warning().isPresent() && !local && !command.acceptWeakIsolation) {
            throw new UsageException(Text.tr(
                    "A worker runs students' code, and the operating system does not confine it here: see qilab doctor,"
                            + " or add --accept-weak-isolation."));
        }
    }
}
