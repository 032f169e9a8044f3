package qilab.web.account;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import qilab.web.db.Database;
import qilab.web.http.Role;
import qilab.web.http.Visitor;

/** The accounts that are in one class, each with its role there. */
public record AccountStore(Database database, ServerAccountStore server, String classId) {
    private static final String ENROLLED = """
            SELECT id, login, name, password, role, enrolment.email, section, active,
                EXISTS (SELECT 1 FROM external_identity known WHERE known.account_id = account.id) AS connected
            FROM enrolment JOIN account ON id = account_id WHERE class_id = ? AND\s""";

    /** The one learner of self-study. Their form token is stored, so that an open page outlives a restart. */
    public Visitor selfStudyLearner() {
        return database.write(handle -> {
            String account = ServerAccountStore.randomSetting(handle, "self-study-account");
            handle.execute(
                    "INSERT INTO account (id, name, created_at) VALUES (?, '', ?) ON CONFLICT DO NOTHING",
                    account,
                    server.clock().millis());
            enrol(handle, account, Role.LEARNER, "", "");
            return new Visitor(
                    account,
                    Role.LEARNER,
                    "",
                    ServerAccountStore.randomSetting(handle, "self-study-form-token"),
                    false,
                    1);
        });
    }

    /** Students and staff. */
    public List<Account> everybody(Handle handle) {
        return where(handle, "login IS NOT NULL", classId);
    }

    /** In the order of their ids, with those who are no longer active. */
    public List<Account> students() {
        return where("role = 'student'", classId);
    }

    public List<Account> staff() {
        return where("role IN ('assistant', 'instructor')", classId);
    }

    public Optional<Account> find(String id) {
        return database.read(handle -> find(handle, id));
    }

    public Optional<Account> find(Handle handle, String id) {
        return where(handle, "login IS NOT NULL AND account_id = ?", classId, id.replace("\0", "")).stream()
                .findFirst();
    }

    public Optional<Account> withLogin(String login) {
        return where("account_id = (SELECT id FROM account WHERE login_key = ?)", classId, Person.key(login)).stream()
                .findFirst();
    }

    /** Makes a new account, in this class. Empty if anybody on the server has the login. */
    public Optional<Account> add(Role role, Person person) {
        return database.write(handle -> insert(handle, role, person));
    }

    /** As {@link #add}, within a transaction. */
    public Optional<Account> insert(Handle handle, Role role, Person person) {
        return server.insert(handle, person).map(id -> {
            insertEnrolment(handle, id, role, person.email(), person.section());
            return new Account(id, role, person, false, false, true);
        });
    }

    /**
     * Puts an account of the server into this class, and cancels the links with which the staff of its other classes
     * could enter here. False, with nothing changed, if it is in the class already, active or not.
     *
     * @param email as this class knows it
     */
    public boolean enrol(Handle transaction, String account, Role role, String email, String section) {
        Database.holdAccount(transaction, account);
        boolean added = insertEnrolment(transaction, account, role, email, section);
        if (added) {
            server.cancelLinksOfLostIssuers(transaction, account);
        }
        return added;
    }

    /** Sets what belongs to this class: the role, the email and the section. */
    public void update(Handle transaction, String account, Role role, Person person) {
        transaction.execute(
                "UPDATE enrolment SET role = ?, email = ?, section = ?, ever_staff = (ever_staff OR ?) WHERE class_id = ? AND account_id = ?",
                role.key(),
                person.email(),
                person.section(),
                role.isStaff(),
                classId,
                account);
    }

    /** Somebody who is then active in no class loses their sessions, tokens and links. */
    public void setActive(Handle transaction, String account, boolean active) {
        Database.holdAccount(transaction, account);
        transaction.execute(
                "UPDATE enrolment SET active = ? WHERE class_id = ? AND account_id = ?", active, classId, account);
        transaction.execute(
                "DELETE FROM credential WHERE account_id IN (SELECT id FROM account WHERE id = ? AND NOT "
                        + ServerAccountStore.ADMITTED + ")",
                account);
    }

    /** Makes an account an active instructor here, whatever it was. */
    public void appoint(Handle transaction, ServerAccount account) {
        if (!enrol(transaction, account.id(), Role.INSTRUCTOR, account.email(), "")) {
            update(
                    transaction,
                    account.id(),
                    Role.INSTRUCTOR,
                    find(transaction, account.id()).orElseThrow().person());
            setActive(transaction, account.id(), true);
            server.cancelLinksOfLostIssuers(transaction, account.id());
        }
    }

    public boolean hasInstructor(Handle handle) {
        return !where(handle, "role = 'instructor' AND active", classId).isEmpty();
    }

    private boolean insertEnrolment(Handle handle, String account, Role role, String email, String section) {
        return handle.execute("""
                INSERT INTO enrolment (class_id, account_id, role, email, section, active, ever_staff)
                VALUES (?, ?, ?, ?, ?, TRUE, ?) ON CONFLICT DO NOTHING""", classId, account, role.key(), email, section, role.isStaff()) > 0;
    }

    private List<Account> where(String condition, Object... arguments) {
        return database.read(handle -> where(handle, condition, arguments));
    }

    /** Sorted here, because the two databases order text differently. The first argument is the class. */
    private static List<Account> where(Handle handle, String condition, Object... arguments) {
        return handle.select(ENROLLED + condition, arguments).map((row, unused) -> account(row)).list().stream()
                .sorted(Comparator.comparing(Account::login, String.CASE_INSENSITIVE_ORDER))
                .toList();
    }

    private static Account account(ResultSet row) throws SQLException {
        return new Account(
                row.getString("id"),
                Role.of(row.getString("role")),
                new Person(
                        row.getString("login"),
                        row.getString("name"),
                        row.getString("email"),
                        row.getString("section")),
                !row.getString("password").isEmpty(),
                row.getBoolean("connected"),
                row.getBoolean("active"));
    }
}
