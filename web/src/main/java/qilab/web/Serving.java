package qilab.web;

import java.io.PrintWriter;
import java.time.Clock;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import qilab.grader.Grader;
import qilab.grader.cache.Cache;
import qilab.grader.cli.CourseOptions;
import qilab.grader.course.Course;
import qilab.grader.feedback.Text;
import qilab.grader.feedback.UsageException;
import qilab.web.http.Address;
import qilab.web.http.HttpServer;
import qilab.web.submission.Exercises;
import qilab.web.submission.GradingQueue;

/** One run of {@code qilab serve}, from taking the port to Ctrl+C. */
record Serving(ServeCommand command, PrintWriter out, PrintWriter err) {
    /** Each grading at once costs a compiler and two workers, and one learner seldom needs even two. */
    private static final int AT_ONCE = 2;

    private static final int MOST_JOBS = 32;
    private static final int WAITING = 32;
    private static final int SECONDS_TO_STOP = 10;

    void untilStopped() throws InterruptedException {
        CountDownLatch stopped = new CountDownLatch(1);
        if (!command.classroom && command.storage.url != null) {
            throw new UsageException(Text.of("--db needs --classroom.", "--db 必須搭配 --classroom 使用。"));
        }
        int jobs = jobs(command.jobs, command.storage.url == null ? 1 : 0);
        Address address = Address.of(command.host, command.port);
        Cache cache = Cache.forUser();
        Exercises exercises = new Exercises(course(command.options), cache);
        GradingQueue queue = new GradingQueue(AT_ONCE, WAITING);
        Clock clock = Clock.system(ZoneId.systemDefault());
        try (HttpServer server = new HttpServer(address);
                Grader grader = Grader.start(cache, Math.max(1, jobs))) {
            List<Text> warnings = warnings(address, grader);
            if (command.classroom) {
                try (Classroom classroom =
                        new Classroom(exercises, grader, queue, command.storage.open(), clock, jobs)) {
                    classroom.serve(server, cache, command.options.language(), warnings);
                    await(server, warnings, stopped);
                }
            } else {
                try (Site site = new Site(exercises, grader, queue, command.storage.folder(), clock)) {
                    site.serve(server, cache, command.options.language(), warnings);
                    await(server, warnings, stopped);
                }
            }
        } finally {
            stopped.countDown();
        }
    }

    private void await(HttpServer server, List<Text> warnings, CountDownLatch stopped) throws InterruptedException {
        CountDownLatch stop = new CountDownLatch(1);
        Runtime.getRuntime().addShutdownHook(new Thread(() -> signal(stop, stopped)));
        warnings.forEach(warning -> say(err, warning));
        say(err, whereWorkIsKept());
        say(out, Text.of("Open {0}", "請開啟 {0}", server.url()));
        stop.await();
    }

    /** The URL of a database may hold its password. */
    private Text whereWorkIsKept() {
        Object place = command.storage.url == null ? command.storage.folder().toAbsolutePath() : "PostgreSQL";
        return command.classroom
                ? Text.of("The classroom is kept in {0}. Press Ctrl+C to stop.", "教室的資料存放在 {0}。按 Ctrl+C 可以停止。", place)
                : Text.of("Your work is kept in {0}. Press Ctrl+C to stop.", "你的作答存放在 {0}。按 Ctrl+C 可以停止。", place);
    }

    /** A folder is read again for every request. The jar cannot change. */
    static Supplier<Course> course(CourseOptions options) {
        Course first = options.course();
        return options.folder().isPresent() ? options::course : () -> first;
    }

    /** The value of {@code --jobs}, once it is known to be in range. */
    static int jobs(int jobs, int least) {
        if (jobs < least || jobs > MOST_JOBS) {
            throw new UsageException(
                    Text.of("--jobs must be from {0} to {1}.", "--jobs 必須介於 {0} 到 {1} 之間。", least, MOST_JOBS));
        }
        return jobs;
    }

    private List<Text> warnings(Address address, Grader grader) {
        List<Text> warnings =
                new ArrayList<>(grader.isolation().warning().stream().toList());
        if (address.isLoopback()) {
            return warnings;
        }
        if (!warnings.isEmpty() && !command.acceptWeakIsolation) {
            throw new UsageException(Text.of(
                    "--host {0} would let other computers run code here, and the operating system does not confine it:"
                            + " see qilab doctor, or add --accept-weak-isolation.",
                    "--host {0} 會讓其他電腦在這裡執行程式，但目前沒有作業系統層級的隔離：請參考 qilab doctor，或加上 --accept-weak-isolation。",
                    address.host()));
        }
        if (command.classroom) {
            return warnings;
        }
        warnings.add(Text.of(
                "Self-study has no accounts: whoever can reach this address can run code here, and read and change your work.",
                "自學模式沒有帳號：能連到這個位址的人，都可以在這裡執行程式，也能查看和修改你的作答。"));
        return warnings;
    }

    private void say(PrintWriter stream, Text text) {
        stream.println(text.in(command.options.language()));
        stream.flush();
    }

    /** The JVM ends when its hooks have, so this one waits for the database and the workers to be closed. */
    private static void signal(CountDownLatch stop, CountDownLatch stopped) {
        stop.countDown();
        try {
            stopped.await(SECONDS_TO_STOP, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
