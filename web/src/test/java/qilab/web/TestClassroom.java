package qilab.web;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import qilab.grader.course.Course;
import qilab.web.account.Account;
import qilab.web.account.AccountStore;
import qilab.web.account.CredentialKind;
import qilab.web.account.Person;
import qilab.web.account.Sessions;
import qilab.web.classes.CourseShelf;
import qilab.web.classes.NewClass;
import qilab.web.db.Database;
import qilab.web.http.HttpServer;
import qilab.web.http.ListenAddress;
import qilab.web.http.PublicUrl;
import qilab.web.http.Role;
import qilab.web.http.SchoolClass;
import qilab.web.site.CourseSite;
import qilab.web.site.Stores;
import qilab.web.submission.GradingQueue;

/** The real classroom on a free loopback port, with nobody in it yet. */
public final class TestClassroom implements AutoCloseable {
    public static final String METRICS_TOKEN = "for-the-operator";

    public final TestClock clock = new TestClock();
    public final Path data;
    public final TestDatabase storage;

    private final Supplier<Course> course;
    private Database database;
    private CourseSite classroom;
    private HttpServer server;
    private UnaryOperator<ListenAddress> known = UnaryOperator.identity();
    private int port;

    public TestClassroom(Path folder, SmallCourse small) {
        this(folder, () -> Course.at(small.root()));
    }

    public TestClassroom(Path folder, Supplier<Course> course) {
        this(TestDatabase.withTablesIn(folder.resolve("data")), course);
    }

    public TestClassroom(TestDatabase storage, Supplier<Course> course) {
        this.data = storage.data();
        this.storage = storage;
        this.course = course;
        start();
    }

    /** After {@link #close}, it comes back at the same address. */
    public void start() {
        server = new HttpServer(known.apply(ListenAddress.of("127.0.0.1", port)));
        port = server.url().getPort();
        database = storage.open();
        CourseShelf shelf = new CourseShelf(TestSite.CACHE);
        shelf.put(stores().classes().first().course(), course);
        classroom = CourseSite.classroom(shelf, TestSite.GRADER, new GradingQueue(9), database, clock, 1);
        classroom.serve(server, TestSite.CACHE, Locale.ENGLISH, List.of(), METRICS_TOKEN);
    }

    /** As with {@code --url}. */
    public void restartAs(PublicUrl url) {
        close();
        known = address -> address.knownAs(url);
        start();
    }

    public HttpServer server() {
        return server;
    }

    public Optional<String> setupPath() {
        return classroom.setupPaths().stream().findFirst();
    }

    public Database database() {
        return database;
    }

    public String url(String path) {
        return "http://127.0.0.1:" + port + path;
    }

    /** A client that is not signed in. */
    public Client stranger() {
        return new Client(url(""));
    }

    /** Of the first class. */
    public Stores stores() {
        return new Stores(database, clock);
    }

    /** As a terminal adds one, on a folder or on the first class's course. */
    public Stores addClass(String name, @Nullable Path folder) {
        String own = folder == null ? stores().classes().first().course() : folder.toString();
        SchoolClass added = stores().classChanges()
                .create(null, new NewClass(name, "", own), null)
                .orElseThrow();
        return stores().inClass(added.id());
    }

    /** The account with this login in that class, which is made or joins it if need be. */
    public Account enrol(Stores in, Role role, String login, String name) {
        in.serverAccounts()
                .withLogin(login)
                .ifPresent(known -> database.write(handle -> in.accounts().enrol(handle, known.id(), role, "", "")));
        return in.accounts()
                .withLogin(login)
                .or(() -> in.accounts().add(role, new Person(login, name, "", "")))
                .orElseThrow();
    }

    /** As the setup link makes them, so they administer the server too. */
    public Client instructor() {
        Account teacher = account(Role.INSTRUCTOR, "teacher", "林老師");
        stores().serverAccounts().setAdministrator(teacher.id(), true);
        return signedIn(teacher);
    }

    public Client assistant() {
        return signedIn(account(Role.ASSISTANT, "assistant", "陳助教"));
    }

    public Client student(String id, String name) {
        return signedIn(account(Role.STUDENT, id, name));
    }

    /** The account with this login, which is made if there is none. */
    public Account account(Role role, String login, String name) {
        return account(role, new Person(login, name, "", ""));
    }

    public Account account(Role role, Person person) {
        AccountStore accounts = new Stores(database, clock).accounts();
        return accounts.withLogin(person.login())
                .or(() -> accounts.add(role, person))
                .orElseThrow();
    }

    public Client signedIn(Account account) {
        return stranger().withCookie(Sessions.COOKIE, issue(CredentialKind.SESSION, account));
    }

    /** For {@code Authorization: Bearer}. */
    public String token(Account account) {
        return issue(CredentialKind.TOKEN, account);
    }

    public String issue(CredentialKind kind, Account account) {
        return new Stores(database, clock).credentials().issue(kind, account.id());
    }

    @Override
    public void close() {
        classroom.close();
    }
}
