package qilab.web.site;

import java.time.Clock;
import qilab.web.account.AccountAuditStore;
import qilab.web.account.AccountStore;
import qilab.web.account.CredentialStore;
import qilab.web.account.HandshakeStore;
import qilab.web.account.IdentityStore;
import qilab.web.account.ServerAccountStore;
import qilab.web.account.SetupStore;
import qilab.web.assignment.AssignmentStore;
import qilab.web.assignment.TermsStore;
import qilab.web.audit.AuditStore;
import qilab.web.classes.AdminAccountStore;
import qilab.web.classes.ClassChangeStore;
import qilab.web.classes.ClassStore;
import qilab.web.db.Database;
import qilab.web.draft.DraftStore;
import qilab.web.gradebook.RegradeReviewStore;
import qilab.web.gradebook.StaffSubmissionStore;
import qilab.web.handmark.HandMarkStore;
import qilab.web.handmark.LineCommentStore;
import qilab.web.handmark.MarkingExportStore;
import qilab.web.handmark.MarkingStores;
import qilab.web.handmark.RubricStore;
import qilab.web.handmark.SecondLookStore;
import qilab.web.handmark.ShareStore;
import qilab.web.http.SchoolClass;
import qilab.web.lti.LmsCourseStore;
import qilab.web.lti.LmsIdentityStore;
import qilab.web.lti.LtiStores;
import qilab.web.lti.MemberMatchStore;
import qilab.web.lti.MemberStore;
import qilab.web.lti.PlatformStore;
import qilab.web.lti.ScoreStore;
import qilab.web.mark.HandMarkReadStore;
import qilab.web.mark.MarkStore;
import qilab.web.mark.MaximumStore;
import qilab.web.mark.ReviewStore;
import qilab.web.roster.RosterStore;
import qilab.web.signon.ConnectionStore;
import qilab.web.signon.SignOnStore;
import qilab.web.similarity.ClassCode;
import qilab.web.submission.HandInStore;
import qilab.web.submission.JobOwnerStore;
import qilab.web.submission.QueueFiguresStore;
import qilab.web.submission.RegradeStore;
import qilab.web.submission.ServedCourseStore;
import qilab.web.submission.SubmissionStore;

/**
 * The only place that builds stores, each for one class unless it says otherwise. They keep nothing in memory, so any
 * two of a kind are interchangeable.
 */
public record Stores(Database database, Clock clock, String classId) {
    /** Of the first class. */
    public Stores(Database database, Clock clock) {
        this(database, clock, SchoolClass.FIRST);
    }

    /** For a command, which shows no time in the course's zone. */
    public Stores(Database database) {
        this(database, Clock.systemUTC());
    }

    public Stores inClass(String id) {
        return new Stores(database, clock, id);
    }

    /** Of the whole server. */
    public ClassStore classes() {
        return new ClassStore(database, clock, serverAccounts());
    }

    /** Of the whole server. */
    public ClassChangeStore classChanges() {
        return new ClassChangeStore(
                database,
                classes(),
                id -> new ClassChangeStore.Parts(
                        inClass(id).roster(),
                        inClass(id).assignments(),
                        inClass(id).setup()));
    }

    /** Of the whole server. */
    public ServerAccountStore serverAccounts() {
        return new ServerAccountStore(database, clock);
    }

    /** Of the whole server. */
    public CredentialStore credentials() {
        return new CredentialStore(database, clock, serverAccounts(), identities());
    }

    /** Of the whole server. */
    public IdentityStore identities() {
        return new IdentityStore(database);
    }

    /** Of the whole server. */
    public HandshakeStore handshakes() {
        return new HandshakeStore(database, clock);
    }

    /** Of the whole server. */
    public QueueFiguresStore queueFigures() {
        return new QueueFiguresStore(database, clock);
    }

    /** Of the whole server. */
    public JobOwnerStore jobOwners() {
        return new JobOwnerStore(database);
    }

    /** Of the whole server. */
    public AdminAccountStore adminAccounts() {
        return new AdminAccountStore(database, credentials(), accountAudit());
    }

    /** Of the whole server. */
    public SignOnStore signOn() {
        return new SignOnStore(database, serverAccounts(), id -> inClass(id).audit());
    }

    /** Of the whole server. */
    public ConnectionStore connections() {
        return new ConnectionStore(database, credentials(), accountAudit());
    }

    /** Of the whole server. */
    private AccountAuditStore accountAudit() {
        return new AccountAuditStore(serverAccounts(), id -> inClass(id).audit());
    }

    public AccountStore accounts() {
        return new AccountStore(database, serverAccounts(), classId);
    }

    public SetupStore setup() {
        return new SetupStore(database, credentials(), accounts());
    }

    public RosterStore roster() {
        return new RosterStore(database, accounts(), credentials(), audit(), scores());
    }

    public AuditStore audit() {
        return new AuditStore(database, clock, classId);
    }

    public TermsStore terms() {
        return new TermsStore(database, clock, classId);
    }

    public AssignmentStore assignments() {
        return new AssignmentStore(database, terms(), audit(), scores());
    }

    public DraftStore drafts() {
        return new DraftStore(database, clock, classId);
    }

    public SubmissionStore submissions() {
        return new SubmissionStore(database, clock, terms());
    }

    public HandInStore handIns() {
        return new HandInStore(database, clock, terms(), scores());
    }

    public StaffSubmissionStore staffSubmissions() {
        return new StaffSubmissionStore(database, classId);
    }

    public ClassCode code() {
        return new ClassCode(accounts(), marks(), staffSubmissions());
    }

    public ServedCourseStore servedCourse() {
        return new ServedCourseStore(database, classId);
    }

    public MaximumStore maxima() {
        return new MaximumStore(database, clock, classId);
    }

    public MarkStore marks() {
        return new MarkStore(database, clock, terms(), maxima(), new HandMarkReadStore(database, classId));
    }

    public MarkingStores marking() {
        RubricStore rubrics = new RubricStore(database, marks().byHand(), audit(), scores());
        HandMarkStore points = new HandMarkStore(database, rubrics);
        return new MarkingStores(
                rubrics,
                points,
                new LineCommentStore(database, points, audit()),
                new ShareStore(database, rubrics, audit()),
                new SecondLookStore(database, audit()));
    }

    public MarkingExportStore markingExport() {
        return new MarkingExportStore(database, classId, marking().rubrics());
    }

    public ReviewStore reviews() {
        return new ReviewStore(database, maxima(), audit(), scores());
    }

    public RegradeStore regrades() {
        return new RegradeStore(database, clock, classId);
    }

    public RegradeReviewStore regradeReviews() {
        return new RegradeReviewStore(regrades(), maxima(), audit(), scores());
    }

    /** It is told whenever one of this class's marks may have changed. */
    public ScoreStore scores() {
        return new ScoreStore(database, classId);
    }

    public MemberStore members() {
        return new MemberStore(
                database,
                accounts(),
                new MemberMatchStore(accounts(), identities()),
                lmsIdentities(),
                audit(),
                scores());
    }

    /** Of the whole server. */
    public PlatformStore platforms() {
        return new PlatformStore(database);
    }

    /** Of the whole server. */
    public LmsCourseStore lmsCourses() {
        return new LmsCourseStore(database, classChanges(), id -> inClass(id).members());
    }

    /** Of the whole server. */
    public LmsIdentityStore lmsIdentities() {
        return new LmsIdentityStore(
                database,
                identities(),
                serverAccounts(),
                accountAudit(),
                id -> inClass(id).scores());
    }

    /** Of the whole server. */
    public LtiStores lti() {
        return new LtiStores(
                platforms(),
                lmsCourses(),
                lmsIdentities(),
                handshakes(),
                classChanges(),
                id -> new LtiStores.OfClass(
                        inClass(id).members(), inClass(id).scores(), inClass(id).marks()));
    }
}
