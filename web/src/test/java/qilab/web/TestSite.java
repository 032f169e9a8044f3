package qilab.web;

import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import qilab.grader.Grader;
import qilab.grader.cache.Cache;
import qilab.grader.course.Course;
import qilab.grader.sandbox.Sandbox;
import qilab.web.http.HttpServer;
import qilab.web.http.ListenAddress;
import qilab.web.site.CourseSite;
import qilab.web.submission.GradingQueue;
import qilab.web.submission.OfferedExercises;

/** The real site on a free loopback port. All of them share one warm grader. */
public final class TestSite implements AutoCloseable {
    public static final Course BUILT_IN = Course.builtIn();
    static final Cache CACHE = Cache.forUser();

    /** It keeps no workers ready: while other tests run, no core is free to start them on. */
    public static final Grader GRADER = new Grader(CACHE, 1, Sandbox.strongest(CACHE, 0));

    static {
        Runtime.getRuntime().addShutdownHook(new Thread(GRADER::close));
    }

    /** It has one place, so a test can fill it. */
    public final GradingQueue queue = new GradingQueue(1);

    private final Path data;
    private final Supplier<Course> course;
    private CourseSite site;
    private int port;

    /** With the built-in course. */
    public TestSite(Path folder) {
        this(folder, () -> BUILT_IN);
    }

    public TestSite(Path folder, SmallCourse small) {
        this(folder, () -> Course.at(small.root()));
    }

    private TestSite(Path folder, Supplier<Course> course) {
        this.data = TestDatabase.withTablesIn(folder.resolve("data")).data();
        this.course = course;
        start();
    }

    /** After {@link #close}, it comes back at the same address. */
    public void start() {
        HttpServer server = new HttpServer(ListenAddress.of("127.0.0.1", port));
        port = server.url().getPort();
        site = CourseSite.selfStudy(new OfferedExercises(course, CACHE), GRADER, queue, data, Clock.systemUTC());
        site.serve(server, CACHE, Locale.ENGLISH, List.of(), "");
    }

    public void restart() {
        close();
        start();
    }

    public int port() {
        return port;
    }

    public String url(String path) {
        return "http://127.0.0.1:" + port + path;
    }

    /** A client with no cookies yet. */
    public Client client() {
        return new Client(url(""));
    }

    @Override
    public void close() {
        site.close();
    }
}
