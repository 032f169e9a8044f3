package qilab.web.command;

import java.time.Clock;
import java.time.ZoneId;
import java.util.List;
import qilab.grader.Grader;
import qilab.grader.cache.Cache;
import qilab.grader.feedback.Text;
import qilab.grader.feedback.UsageException;
import qilab.web.classes.CourseShelf;
import qilab.web.db.Database;
import qilab.web.http.HttpServer;
import qilab.web.http.ListenAddress;
import qilab.web.http.PublicUrl;
import qilab.web.http.SchoolClass;
import qilab.web.site.CourseSite;
import qilab.web.site.Stores;
import qilab.web.submission.GradingQueue;

/** One run of {@code qilab serve}, from taking the port to Ctrl+C. */
record ServerRun(ServeCommand command) {
    private static final int MOST_JOBS = 32;

    /** Each of these requests holds a thread and its code. */
    private static final int PLACES = 64;

    void untilStopped() throws InterruptedException {

        ListenAddress address = address();
        int jobs = jobs(command.jobs, command.classroom ? 0 : 1);
        Cache cache = Cache.forUser();
        CourseShelf shelf = new CourseShelf(cache);
        String course = CourseShelf.key(command.options.folder());
        shelf.requireSound(course);
        GradingQueue queue = new GradingQueue(PLACES);
        Clock clock = Clock.system(ZoneId.systemDefault());
        try (StopSignal stop = new StopSignal();
                HttpServer server = new HttpServer(address);
                Grader grader = Grader.start(cache, Math.max(1, jobs))) {
            List<Text> warnings = NetworkExposure.warnings(
                    command, address, grader.isolation().warning());
            try (CourseSite site = command.classroom
                    ? CourseSite.classroom(shelf, grader, queue, withCourse(command.storage.open()), clock, jobs)
                    : command.storage.announcing(() -> CourseSite.selfStudy(
                            shelf.offer(course), grader, queue, command.storage.folder(), clock))) {
                site.serve(
                        server,
                        cache,
                        command.options.language(),
                        warnings,
                        System.getenv().getOrDefault("QILAB_METRICS_TOKEN", "").strip());
                if (!command.classroom) {
                    site.rehearse();
                }
                List<String> setup = site.setupPaths().stream()
                        .map(path -> server.origin() + path)
                        .toList();
                stop.listen();
                warnings.forEach(command::warn);
                command.warn(whereWorkIsKept());
                command.say(Text.tr("Open {0}", server.url()));
                setup.forEach(link -> command.say(Text.tr("Create the instructor with this one-time link: {0}", link)));
                stop.await();
            }
        }
    }

    /** {@code --course} is the first class's. Without it, that class keeps its course once classes have been added. */
    private Database withCourse(Database database) {
        Stores stores = new Stores(database);
        if (command.options.folder().isPresent() || stores.classes().isSingleClassroom()) {
            SchoolClass first = stores.classes().first();
            String course = CourseShelf.key(command.options.folder());
            if (!stores.classes().isSingleClassroom() && !first.course().equals(course)) {
                command.warn(Text.tr(
                        "--course has moved the first class, {0}, from {1} to {2}. If you did not mean that, move it back with qilab class course, and leave --course out.",
                        first.name(), CourseShelf.describe(first.course()), CourseShelf.describe(course)));
            }
            stores.classChanges().setCourse(first, course);
        }
        return database;
    }

    /** The URL of a database may hold its password. */
    private Text whereWorkIsKept() {
        Object place = command.storage.url == null ? command.storage.folder().toAbsolutePath() : "PostgreSQL";
        return command.classroom
                ? Text.tr("The classroom is kept in {0}. Press Ctrl+C to stop.", place)
                : Text.tr("Your work is kept in {0}. Press Ctrl+C to stop.", place);
    }

    /** The value of {@code --jobs}, once it is known to be in range. */
    static int jobs(int jobs, int least) {
        if (jobs < least || jobs > MOST_JOBS) {
            throw new UsageException(Text.tr("--jobs must be from {0} to {1}.", least, MOST_JOBS));
        }
        return jobs;
    }

    private ListenAddress address() {
        ListenAddress address = ListenAddress.of(command.host, command.port);
        if (!command.classroom && (command.storage.url != null || command.url != null)) {
            throw new UsageException(Text.tr("--db and --url need --classroom."));
        }
        return command.url == null ? address : address.knownAs(PublicUrl.of(command.url));
    }
}
