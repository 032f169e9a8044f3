package qilab.web.roster;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;
import qilab.grader.feedback.Text;
import qilab.grader.feedback.UsageException;
import qilab.web.account.Account;
import qilab.web.account.AccountStore;
import qilab.web.account.CredentialKind;
import qilab.web.account.CredentialStore;
import qilab.web.account.Person;
import qilab.web.account.ServerAccount;
import qilab.web.audit.AuditStore;
import qilab.web.audit.AuditedChange;
import qilab.web.db.BatchedWrites;
import qilab.web.db.Database;
import qilab.web.db.MarkWatcher;
import qilab.web.http.Link;
import qilab.web.http.Role;

/**
 * What staff do to the accounts of their class. Each change is stored together with its entry in the audit log. An {@code actor} is the
 * account of whoever does it, or null for a command in a terminal.
 */
public record RosterStore(
        Database database, AccountStore accounts, CredentialStore credentials, AuditStore audit, MarkWatcher watcher) {
    /** @param acceptNames whether the user vouches for names that are quite unlike the stored ones */
    public RosterImport preview(@Nullable String actor, Roster roster, boolean acceptNames) {
        return new SharedAccounts(accounts.server(), actor, acceptNames)
                .limit(new RosterMatcher(roster, database.read(accounts::everybody), acceptNames).plan());
    }

    /**
     * Stores in batches, so that no hand-in waits. After a crash, the same roster finishes the import.
     *
     * @throws UsageException once the others are stored, if somebody has changed since the plan was made
     */
    public RosterImport apply(@Nullable String actor, RosterImport plan) {
        List<RosterImport.Line> changes = plan.changes();
        List<Text> missed = new ArrayList<>();
        BatchedWrites.write(database, changes, (handle, batch) -> {
            if (batch.get(0).equals(changes.get(0))) {
                audit.record(handle, AuditedChange.by(actor, Text.tr("Imported a roster: {0}", plan.summary())));
            }
            for (RosterImport.Line line : batch) {
                boolean stored = line.known() == null
                        ? admit(handle, actor, Role.STUDENT, line.person()).isPresent()
                        : update(handle, actor, line.known(), Role.STUDENT, line.person());
                if (!stored) {
                    missed.add(Text.plain(line.person().login()));
                }
            }
        });
        if (!missed.isEmpty()) {
            throw new UsageException(Text.tr(
                    "All were imported but these, whom somebody changed meanwhile: {0}. Preview the file again.",
                    Text.list(missed)));
        }
        return plan;
    }

    /** Empty if the login is taken in this class, or by somebody of another name. */
    Optional<Account> add(String actor, Role role, Person person) {
        return database.write(handle -> {
            Optional<Account> added = admit(handle, actor, role, person);
            added.ifPresent(account -> logAdded(handle, actor, account));
            return added;
        });
    }

    /** A new account, or the server's account of that id and name. */
    private Optional<Account> admit(Handle handle, @Nullable String actor, Role role, Person person) {
        return accounts.insert(handle, role, person)
                .or(() -> accounts.server()
                        .withLogin(handle, person.login())
                        .filter(known -> SharedAccounts.recognises(person, known)
                                && accounts.enrol(handle, known.id(), role, person.email(), person.section()))
                        .flatMap(known -> joined(handle, actor, known, person.email())));
    }

    /** An account without an email gets the roster's, from somebody who controls it. Single sign-on finds it by that. */
    private Optional<Account> joined(Handle handle, @Nullable String actor, ServerAccount known, String email) {
        if (known.email().isEmpty() && accounts.server().controls(handle, actor, known.id())) {
            accounts.server().rename(handle, actor, known.id(), new Person(known.login(), known.name(), email, ""));
        }
        return accounts.find(handle, known.id());
    }

    /**
     * Stores both the details and the role, or neither.
     *
     * @param seen the account as the actor saw it
     * @return false if it has changed since, the new login is somebody else's, or the actor may not rename it
     */
    boolean update(String actor, Account seen, Role role, Person person) {
        return database.write(handle -> update(handle, actor, seen, role, person));
    }

    /** An inactive account keeps its work, its password and its other classes. */
    void setActive(String actor, Account account, boolean active) {
        database.write(handle -> {
            accounts.setActive(handle, account.id(), active);
            watcher.mayHaveChanged(handle, account.id(), null);
            Text what = active ? Text.tr("Reactivated the account") : Text.tr("Deactivated the account");
            return log(handle, actor, account, what);
        });
    }

    /** Links for the students who have no way in yet, as far as the actor may issue them. Those handed out before stay good. */
    public List<SignInSlip> linksForNewcomers(@Nullable String actor, Predicate<Account> wanted, String origin) {
        Set<String> controlled = controlledBy(actor);
        List<Account> newcomers = accounts.students().stream()
                .filter(student -> student.isNewcomer() && wanted.test(student) && controlled.contains(student.id()))
                .toList();
        List<SignInSlip> slips = new ArrayList<>();
        BatchedWrites.write(database, newcomers, (handle, batch) -> {
            if (batch.get(0).equals(newcomers.get(0))) {
                Text what = Text.tr("Exported one-time links: {0}", newcomers.size());
                audit.record(handle, AuditedChange.by(actor, what));
            }
            for (Account student : batch) {
                if (holdIfControlled(handle, actor, student)) {
                    slips.add(slip(handle, actor, student, origin));
                }
            }
        });
        return slips;
    }

    /** A link that takes the place of every earlier one. The password holds until the link is used. */
    SignInSlip newLink(Account account, String origin) {
        return database.write(handle -> {
            cancelLinks(handle, null, account);
            return slip(handle, null, account, origin);
        });
    }

    /** As {@link #newLink(Account, String)}, but empty if the actor may not, or the links or the password are not as the form saw them. */
    Optional<SignInSlip> newLink(String actor, Account account, LinkRequest request) {
        return database.writeFor(account.id(), handle -> {
            if (!holdIfControlled(handle, actor, account)
                    || request.seen().differsFrom(credentials.stamp(handle, account.login()))) {
                return Optional.empty();
            }
            return Optional.of(issue(handle, actor, account, request));
        });
    }

    /** A new account with its first link, whatever its role: there is nothing in it to take over. Empty if the login is taken. */
    Optional<SignInSlip> create(String actor, Role role, Person person, LinkRequest request) {
        return database.write(handle -> accounts.insert(handle, role, person).map(account -> {
            logAdded(handle, actor, account);
            return issue(handle, actor, account, request);
        }));
    }

    /** Whether the actor may issue a link for the account, or rename it. */
    boolean controls(@Nullable String actor, Account account) {
        return accounts.server().controls(actor, account.id());
    }

    Set<String> controlledBy(@Nullable String actor) {
        return accounts.server().controlledIn(accounts.classId(), actor);
    }

    private boolean holdIfControlled(Handle handle, @Nullable String actor, Account account) {
        Database.holdAccount(handle, account.id());
        return accounts.server().controls(handle, actor, account.id());
    }

    private SignInSlip issue(Handle handle, String actor, Account account, LinkRequest request) {
        cancelLinks(handle, actor, account);
        credentials.store(handle, CredentialKind.LINK, account.id(), request.secret(), actor);
        return request.slip(account.person());
    }

    private void logAdded(Handle handle, String actor, Account account) {
        log(
                handle,
                actor,
                account,
                Text.tr(
                        "Added as {0}: {1}",
                        account.role().title(), account.person().oneLine()));
    }

    /** The link that this very form has issued before, if it is still good. */
    Optional<SignInSlip> issuedBy(LinkRequest request) {
        return credentials
                .owner(CredentialKind.LINK, request.secret())
                .flatMap(owner -> accounts.find(owner.id()))
                .map(account -> request.slip(account.person()));
    }

    String stamp(Account account) {
        return credentials.stamp(account.login());
    }

    String newToken(Account account) {
        return database.write(handle -> {
            log(handle, null, account, Text.tr("Issued an API token"));
            return credentials.issue(handle, CredentialKind.TOKEN, account.id());
        });
    }

    private SignInSlip slip(Handle handle, @Nullable String actor, Account account, String origin) {
        return new SignInSlip(
                account.person(),
                Link.WELCOME.at(
                        origin,
                        credentials.store(
                                handle, CredentialKind.LINK, account.id(), CredentialKind.LINK.newSecret(), actor)));
    }

    private void cancelLinks(Handle handle, @Nullable String actor, Account account) {
        credentials.revokeAll(handle, CredentialKind.LINK, account.id());
        log(handle, actor, account, Text.tr("Issued a one-time link"));
    }

    private boolean update(Handle handle, @Nullable String actor, Account seen, Role role, Person person) {
        boolean controlled = holdIfControlled(handle, actor, seen);
        boolean current = accounts.find(handle, seen.id())
                .filter(now -> now.role() == seen.role() && now.person().equals(seen.person()))
                .isPresent();
        if (!current
                || !(controlled
                        ? rename(handle, actor, seen, person)
                        : person.equals(person.as(seen.login(), seen.name())))) {
            return false;
        }
        accounts.update(handle, seen.id(), role, person);
        if (!seen.person().equals(person)) {
            Text what = Text.tr("Details: {0} → {1}", seen.person().oneLine(), person.oneLine());
            log(handle, actor, seen, what);
        }
        if (seen.role() != role) {
            // Whoever handed out a link for the old role must not gain the new one with it.
            credentials.revokeAll(handle, CredentialKind.LINK, seen.id());
            watcher.mayHaveChanged(handle, seen.id(), null);
            log(handle, actor, seen, Text.tr("Role: {0} → {1}", seen.role().title(), role.title()));
        }
        return true;
    }

    /** The account's own email follows this class's only when that is what has changed. */
    private boolean rename(Handle handle, @Nullable String actor, Account seen, Person person) {
        String email = person.email().equals(seen.email())
                ? accounts.server()
                        .withLogin(handle, seen.login())
                        .orElseThrow()
                        .email()
                : person.email();
        return accounts.server().rename(handle, actor, seen.id(), new Person(person.login(), person.name(), email, ""));
    }

    private String log(Handle handle, @Nullable String actor, Account account, Text what) {
        return audit.record(handle, AuditedChange.by(actor, what).about(account.id()));
    }
}
