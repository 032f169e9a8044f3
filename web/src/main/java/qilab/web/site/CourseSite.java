package qilab.web.site;

import java.nio.file.Path;
import java.time.Clock;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import qilab.grader.Grader;
import qilab.grader.cache.Cache;
import qilab.grader.course.Exercise;
import qilab.grader.feedback.Text;
import qilab.grader.feedback.UsageException;
import qilab.web.account.AccountRoutes;
import qilab.web.account.Sessions;
import qilab.web.classes.AdminAccountPage;
import qilab.web.classes.AdminPage;
import qilab.web.classes.ClassListPage;
import qilab.web.classes.ClassSettingsPage;
import qilab.web.classes.CourseShelf;
import qilab.web.db.Database;
import qilab.web.gradebook.ClassExport;
import qilab.web.gradebook.GradebookData;
import qilab.web.gradebook.GradebookRoutes;
import qilab.web.handmark.MarkingRoutes;
import qilab.web.handmark.RubricFollower;
import qilab.web.history.HistoryPages;
import qilab.web.history.VersionFinder;
import qilab.web.http.HealthRoute;
import qilab.web.http.HttpServer;
import qilab.web.http.Link;
import qilab.web.http.PageRenderer;
import qilab.web.http.RecentUploads;
import qilab.web.http.Router;
import qilab.web.http.Routes;
import qilab.web.http.SchoolClass;
import qilab.web.http.Visitor;
import qilab.web.lti.LtiSite;
import qilab.web.monitoring.GradingProbe;
import qilab.web.monitoring.MetricsRoute;
import qilab.web.monitoring.ReadinessRoute;
import qilab.web.play.PlayPage;
import qilab.web.play.Players;
import qilab.web.roster.ImportPage;
import qilab.web.roster.PeoplePage;
import qilab.web.roster.PersonPage;
import qilab.web.signon.SignOnRoutes;
import qilab.web.similarity.SimilarityPages;
import qilab.web.similarity.SimilaritySearches;
import qilab.web.statement.Attachments;
import qilab.web.statement.Widgets;
import qilab.web.study.CoursePage;
import qilab.web.study.EditorActions;
import qilab.web.study.ExercisePage;
import qilab.web.study.TraceRoutes;
import qilab.web.submission.DirectGrading;
import qilab.web.submission.EditorBackend;
import qilab.web.submission.GradeApi;
import qilab.web.submission.GraderWarmUp;
import qilab.web.submission.GradingJobs;
import qilab.web.submission.GradingQueue;
import qilab.web.submission.OfferedExercises;
import qilab.web.submission.ProgramRuns;
import qilab.web.submission.QueuedGrading;
import qilab.web.submission.SubmissionApi;

/** The site, for self-study or a server of classes: every part of it is made and joined here. */
public final class CourseSite implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(CourseSite.class);

    private final Function<SchoolClass, OfferedExercises> courses;
    private final Grader grader;
    private final Players players;
    private final GradingQueue queue;
    private final ProgramRuns runs;
    private final Stores stores;
    private final GraderWarmUp warmUp;
    private final LtiSite lti;
    private final RecentUploads rosters = new RecentUploads();
    private final RecentUploads sheets = new RecentUploads();
    private final SimilaritySearches searches = new SimilaritySearches();

    /** Only a classroom queues what is handed in. */
    private final @Nullable GradingJobs jobs;

    private @Nullable HttpServer server;

    private CourseSite(
            Function<SchoolClass, OfferedExercises> courses,
            Grader grader,
            GradingQueue queue,
            Stores stores,
            @Nullable GradingJobs jobs) {
        this.courses = courses;
        this.grader = grader;
        this.players = new Players(grader.games());
        this.queue = queue;
        this.runs = new ProgramRuns(grader, queue);
        this.stores = stores;
        this.jobs = jobs;
        this.warmUp = new GraderWarmUp(grader);
        this.lti = new LtiSite(stores.lti(), courses, grader);
    }

    /** @param data the folder of the database */
    public static CourseSite selfStudy(
            OfferedExercises exercises, Grader grader, GradingQueue queue, Path data, Clock clock) {
        return new CourseSite(any -> exercises, grader, queue, new Stores(Database.inFolder(data), clock), null);
    }

    /**
     * @param database is closed with the site
     * @param threads how many submissions it grades at once; 0 leaves them to workers
     */
    public static CourseSite classroom(
            CourseShelf shelf, Grader grader, GradingQueue queue, Database database, Clock clock, int threads) {
        Stores stores = new Stores(database, clock);
        Function<String, GradingJobs.OfClass> classes = id -> new GradingJobs.OfClass(
                stores.inClass(id).handIns(),
                stores.inClass(id).regrades(),
                exercise -> shelf.offer(stores.classes().withId(id).course()));
        return new CourseSite(
                one -> shelf.offer(one.course()),
                grader,
                queue,
                stores,
                new GradingJobs(stores.jobOwners(), classes, grader, threads));
    }

    /**
     * @param language for a browser that asks for none of ours
     * @param warnings for the front page
     * @param metricsToken opens {@code /metrics}; empty for none
     */
    public void serve(HttpServer server, Cache cache, Locale language, List<Text> warnings, String metricsToken) {
        this.server = server;
        PageRenderer pages = new PageRenderer(language);
        List<Routes> own = new ArrayList<>(List.of(
                new HealthRoute(stores.database(), cache),
                new ReadinessRoute(
                        jobs == null || jobs.gradesHere(),
                        new GradingProbe(grader, stores.clock()),
                        stores.queueFigures()),
                new MetricsRoute(
                        metricsToken, stores.queueFigures(), grader.fairly().turns(), pages)));
        if (jobs == null) {
            Visitor learner = stores.accounts().selfStudyLearner();
            server.serve(
                    pages,
                    request -> Optional.of(learner),
                    cache.root(),
                    own,
                    new SelfStudyClass(Router.of(alone(pages, warnings))));
            return;
        }
        GradingJobs queued = jobs;
        publishCourses();
        queued.start();
        lti.start();
        Sessions sessions = new Sessions(stores.credentials());
        AccountRoutes accounts = new AccountRoutes(stores.credentials(), sessions, pages);
        own.add(new SignOnRoutes(stores.signOn(), stores.connections(), stores.handshakes(), sessions, pages));
        own.add(new ClassListPage(sessions, pages));
        own.add(new AdminPage(stores.classChanges(), pages));
        own.add(new AdminAccountPage(stores.adminAccounts(), pages));
        own.addAll(lti.routes(sessions, pages));
        server.serve(
                pages,
                sessions,
                cache.root(),
                own,
                new ServedClasses(stores.classes(), one -> inClass(one, queued, accounts, pages, warnings)));
    }

    /** A new link for each open class that has no instructor. In a single classroom it replaces the earlier ones. */
    public List<String> setupPaths() {
        if (jobs == null) {
            return List.of();
        }
        if (stores.classes().isSingleClassroom()) {
            stores.setup().cancelAll();
        }
        return openClasses().stream()
                .flatMap(one ->
                        stores.inClass(one.id()).setup().issue().map(key -> Link.SETUP.at(one.root(), key)).stream())
                .toList();
    }

    private List<SchoolClass> openClasses() {
        return stores.classes().all().stream().filter(one -> !one.archived()).toList();
    }

    public void rehearse() {
        courses.apply(SelfStudyClass.ONLY).all().exercises().stream()
                .findFirst()
                .ifPresent(warmUp::rehearse);
    }

    /** Tells workers what they must grade with, and takes up the rubrics. A class whose course cannot be read holds up no other. */
    private void publishCourses() {
        for (SchoolClass one : openClasses()) {
            try {
                List<Exercise> exercises = courses.apply(one).all().exercises();
                stores.inClass(one.id()).servedCourse().publish(exercises);
                exercises.forEach(stores.inClass(one.id()).marking().rubrics()::follow);
            } catch (UsageException unreadable) {
                LOG.warn(
                        "The course of the class {} cannot be read: {}",
                        one.name(),
                        unreadable.text().en());
            }
        }
    }

    private List<Routes> alone(PageRenderer pages, List<Text> warnings) {
        OfferedExercises exercises = courses.apply(SelfStudyClass.ONLY);
        DirectGrading direct = new DirectGrading(exercises, grader, queue, stores.submissions(), stores.clock());
        List<Routes> features =
                new ArrayList<>(studying(stores, exercises, direct, stores.clock()::getZone, pages, warnings));
        features.add(new GradeApi(exercises, direct, pages));
        return features;
    }

    /** Each feature gets this class's course and stores, and so can reach no other's. */
    private List<Routes> inClass(
            SchoolClass schoolClass,
            GradingJobs jobs,
            AccountRoutes accounts,
            PageRenderer pages,
            List<Text> warnings) {
        Stores own = stores.inClass(schoolClass.id());
        OfferedExercises exercises = courses.apply(schoolClass)
                .releasedBy(own.terms())
                .watchedBy(new RubricFollower(own.marking().rubrics()));
        QueuedGrading queued = new QueuedGrading(own.handIns(), jobs);
        GradebookData marks = new GradebookData(exercises, own.accounts(), own.marks(), own.staffSubmissions());
        List<Routes> features = new ArrayList<>(studying(own, exercises, queued, own.terms()::zone, pages, warnings));
        features.addAll(List.of(
                new SubmissionApi(exercises, queued, own.handIns(), own.marks(), pages, own.clock()),
                accounts.inClass(own.setup()),
                new ClassSettingsPage(
                        own.classChanges(),
                        own.terms(),
                        new ClassExport(marks, own.audit(), own.markingExport()),
                        pages),
                new MarkingRoutes(marks, own.marking(), pages),
                new PeoplePage(own.roster(), pages),
                new PersonPage(own.roster(), pages),
                new ImportPage(own.roster(), rosters, pages),
                new SimilarityPages(
                        exercises,
                        own.serverAccounts(),
                        id -> stores.inClass(id).code(),
                        searches,
                        pages),
                new GradebookRoutes(
                        marks,
                        own.assignments(),
                        own.reviews(),
                        own.regradeReviews(),
                        lti.sentMarks(schoolClass),
                        sheets,
                        grader,
                        pages)));
        features.addAll(lti.inClass(schoolClass, pages));
        return features;
    }

    private List<Routes> studying(
            Stores own,
            OfferedExercises exercises,
            EditorBackend grading,
            Supplier<ZoneId> zone,
            PageRenderer pages,
            List<Text> warnings) {
        VersionFinder versions = new VersionFinder(own.drafts(), own.submissions(), jobs == null);
        CoursePage course = new CoursePage(exercises, own.drafts(), own.submissions(), own.marks(), pages, warnings);
        Attachments attachments = new Attachments(exercises);
        Widgets widgets = new Widgets(exercises);
        TraceRoutes traces = new TraceRoutes(exercises, own.submissions(), runs, pages);
        ExercisePage exercise =
                new ExercisePage(course, attachments, widgets, versions, own.handIns(), pages, warmUp::request);
        return List.of(
                course,
                exercise,
                attachments,
                widgets,
                new PlayPage(exercises, own.drafts(), own.terms(), players, runs, pages),
                new EditorActions(exercises, own.drafts(), versions, grading, runs, traces, exercise, own.clock()),
                traces,
                new HistoryPages(exercises, versions, pages, zone));
    }

    /** Stops answering before the database goes. */
    @Override
    public void close() {
        if (jobs != null) {
            jobs.close();
        }
        if (server != null) {
            server.close();
        }
        runs.close();
        lti.close();
        warmUp.close();
        searches.close();
        stores.database().close();
    }
}
