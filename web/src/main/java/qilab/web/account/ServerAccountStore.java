package qilab.web.account;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;
import qilab.web.db.Database;
import qilab.web.http.Role;
import qilab.web.http.SchoolClass;

/** The server's accounts, across all classes. */
public record ServerAccountStore(Database database, Clock clock) {
    /** Who may sign in, as a condition on {@code account}. */
    static final String ADMITTED =
            "(administrator OR EXISTS (SELECT 1 FROM enrolment WHERE enrolment.account_id = account.id AND active))";

    /** False for a new database, and for one that only self-study has used. */
    public boolean isClassroom() {
        return database.read(this::isClassroom);
    }

    public boolean isClassroom(Handle handle) {
        return handle.select("""
                SELECT 1 FROM served_exercise UNION SELECT 1 FROM account WHERE login IS NOT NULL
                UNION SELECT 1 FROM school_class WHERE created_at > 0""").mapTo(Integer.class).findOne().isPresent();
    }

    public Optional<ServerAccount> find(String id) {
        return database.read(handle -> where(handle, "id = ?", id.replace("\0", ""))).stream()
                .findFirst();
    }

    public Optional<ServerAccount> withLogin(String login) {
        return database.read(handle -> withLogin(handle, login));
    }

    public Optional<ServerAccount> withLogin(Handle handle, String login) {
        return where(handle, "login_key = ?", Person.key(login)).stream().findFirst();
    }

    /** Empty also for somebody who is active in no class and administers nothing. */
    public Optional<ServerAccount> admitted(String login) {
        return database.read(handle -> admitted(handle, login));
    }

    public Optional<ServerAccount> admitted(Handle handle, String login) {
        return where(handle, "login_key = ? AND " + ADMITTED, Person.key(login)).stream()
                .findFirst();
    }

    /** By the account's own email. Which letters have a case is up to the database. */
    public List<ServerAccount> withEmail(Handle handle, String email) {
        return where(handle, "LOWER(email) = LOWER(?)", email);
    }

    public SignInMethods signInMethods() {
        return database.read(handle -> handle.select("SELECT name, issuer, passwords FROM sign_on")
                .map((row, unused) ->
                        new SignInMethods(row.getString("name"), row.getString("issuer"), row.getBoolean("passwords")))
                .findOne()
                .orElse(SignInMethods.PASSWORDS_ONLY));
    }

    /** What the provider of single sign-on calls the account's owner; empty if they are not connected. */
    public String signOnLabel(SignInMethods methods, String account) {
        return database.read(handle -> handle.select(
                        "SELECT label FROM external_identity WHERE account_id = ? AND issuer = ?",
                        account,
                        SignInMethods.identityIssuer(methods.issuer()))
                .mapTo(String.class)
                .findOne()
                .orElse(""));
    }

    public List<ServerAccount> administrators() {
        return database.read(handle -> where(handle, "administrator"));
    }

    /** No link that is out gains the server for its issuer, or keeps it for somebody who has lost it. */
    public void setAdministrator(String account, boolean administrator) {
        database.write(handle -> {
            handle.execute("UPDATE account SET administrator = ? WHERE id = ?", administrator, account);
            return handle
                    .select(
                            "SELECT DISTINCT account_id FROM credential WHERE account_id = ? OR issued_by = ?",
                            account,
                            account)
                    .mapTo(String.class)
                    .list()
                    .stream()
                    .mapToInt(owner -> cancelLinksOfLostIssuers(handle, owner))
                    .sum();
        });
    }

    /** The classes that the account is active in, newest first, with the archived ones last. */
    public List<Membership> classesOf(String account) {
        return database.read(handle -> handle.select("""
                SELECT school_class.*, role FROM enrolment JOIN school_class ON id = class_id
                WHERE account_id = ? AND active ORDER BY archived, created_at DESC, id""", account)
                .map((row, unused) -> new Membership(schoolClass(row), Role.of(row.getString("role"))))
                .list());
    }

    /** The ids of all its classes, also of those where it is deactivated. */
    public List<String> classIdsOf(Handle handle, String account) {
        return handle.select("SELECT class_id FROM enrolment WHERE account_id = ?", account)
                .mapTo(String.class)
                .list();
    }

    /** As {@link #controls(Handle, String, String)}, for showing a form. */
    public boolean controls(@Nullable String actor, String account) {
        return database.read(handle -> controls(handle, actor, account));
    }

    /**
     * Whether the actor may do what could take the account over: issue a link, or change its id, name or email. They
     * must be an administrator, or else staff in all of its classes while it has been staff in none. Call
     * {@link Database#holdAccount} first, so that it joins no class before the change is made.
     *
     * @param actor null for a terminal
     */
    public boolean controls(Handle handle, @Nullable String actor, String account) {
        return actor == null
                || !controlled(handle, actor, "subject.id = :which", account).isEmpty();
    }

    /** The ids of the class's accounts that the actor {@link #controls}. */
    public Set<String> controlledIn(String classId, @Nullable String actor) {
        return database.read(handle -> controlled(
                handle, actor, "subject.id IN (SELECT account_id FROM enrolment WHERE class_id = :which)", classId));
    }

    private static Set<String> controlled(Handle handle, @Nullable String actor, String subjects, String which) {
        return handle.createQuery("""
                SELECT subject.id FROM account subject
                WHERE (:terminal OR EXISTS (SELECT 1 FROM account WHERE id = :actor AND administrator)
                       OR (NOT subject.administrator AND NOT EXISTS (
                           SELECT 1 FROM enrolment theirs WHERE theirs.account_id = subject.id
                           AND (theirs.ever_staff OR NOT EXISTS (
                               SELECT 1 FROM enrolment own WHERE own.class_id = theirs.class_id AND own.account_id = :actor
                               AND own.active AND own.role IN ('assistant', 'instructor'))))))
                AND\s""" + subjects)
                .bind("terminal", actor == null)
                .bind("actor", actor)
                .bind("which", which)
                .mapTo(String.class)
                .set();
    }

    /** Cancels the links that their issuers could not issue now. Returns how many there were. */
    int cancelLinksOfLostIssuers(Handle transaction, String account) {
        return transaction
                .select(
                        "SELECT DISTINCT issued_by FROM credential WHERE account_id = ? AND issued_by IS NOT NULL",
                        account)
                .mapTo(String.class)
                .list()
                .stream()
                .filter(issuer -> !controls(transaction, issuer, account))
                .mapToInt(issuer -> transaction.execute(
                        "DELETE FROM credential WHERE account_id = ? AND issued_by = ?", account, issuer))
                .sum();
    }

    /**
     * Whether the account's email may open it. An email that staff changed counts only while they control the account,
     * as their links do, or else while it is a student's and all of its rosters agree.
     */
    public boolean trustsEmail(Handle handle, ServerAccount account) {
        Optional<String> editor = handle.select(
                        "SELECT email_editor FROM account WHERE id = ? AND email_editor IS NOT NULL", account.id())
                .mapTo(String.class)
                .findOne();
        return editor.isEmpty()
                || controls(handle, editor.get(), account.id())
                || (!account.administrator()
                        && handle.select(
                                        "SELECT 1 FROM enrolment WHERE account_id = ? AND (ever_staff OR LOWER(email) <> LOWER(?))",
                                        account.id(),
                                        account.email())
                                .mapTo(Integer.class)
                                .list()
                                .isEmpty());
    }

    /**
     * Sets the id, the name and the email. False if that id is somebody else's.
     *
     * @param staff whoever does it through a class's roster; null for a terminal and the administrator's page
     */
    public boolean rename(Handle transaction, @Nullable String staff, String account, Person person) {
        return transaction
                        .createUpdate("""
                UPDATE account SET login = :login, login_key = :key, name = :name, email = :email,
                    email_editor = CASE WHEN email = :email THEN email_editor ELSE :staff END
                WHERE id = :id AND NOT EXISTS (SELECT 1 FROM account WHERE login_key = :key AND id <> :id)""")
                        .bindMethods(person)
                        .bind("id", account)
                        .bind("staff", staff)
                        .bind("key", Person.key(person.login()))
                        .execute()
                > 0;
    }

    /** The new account's id; empty if the login is taken. */
    Optional<String> insert(Handle transaction, Person person) {
        String id = UUID.randomUUID().toString();
        int added = transaction.execute(
                "INSERT INTO account (id, login, login_key, name, email, created_at) VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
                id,
                person.login(),
                Person.key(person.login()),
                person.name(),
                person.email(),
                clock.millis());
        return added == 0 ? Optional.empty() : Optional.of(id);
    }

    /** Empty if none has been set. */
    String passwordHash(ServerAccount account) {
        return database.read(handle -> handle.select("SELECT password FROM account WHERE id = ?", account.id())
                .mapTo(String.class)
                .one());
    }

    private static List<ServerAccount> where(Handle handle, String condition, Object... arguments) {
        return handle.select(
                        "SELECT * FROM account WHERE login IS NOT NULL AND " + condition + " ORDER BY login_key",
                        arguments)
                .map((row, unused) -> account(row))
                .list();
    }

    static ServerAccount account(ResultSet row) throws SQLException {
        return new ServerAccount(
                row.getString("id"),
                row.getString("login"),
                row.getString("name"),
                row.getString("email"),
                !row.getString("password").isEmpty(),
                row.getBoolean("administrator"));
    }

    public static SchoolClass schoolClass(ResultSet row) throws SQLException {
        return new SchoolClass(
                row.getString("id"),
                row.getString("name"),
                row.getString("title"),
                row.getString("course"),
                row.getBoolean("archived"));
    }

    static String randomSetting(Handle handle, String name) {
        handle.execute(
                "INSERT INTO setting (name, content) VALUES (?, ?) ON CONFLICT DO NOTHING",
                name,
                UUID.randomUUID().toString());
        return handle.select("SELECT content FROM setting WHERE name = ?", name)
                .mapTo(String.class)
                .one();
    }
}
