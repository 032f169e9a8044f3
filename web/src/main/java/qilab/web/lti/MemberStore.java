package qilab.web.lti;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;
import qilab.grader.feedback.Text;
import qilab.web.account.Account;
import qilab.web.account.AccountStore;
import qilab.web.account.CredentialKind;
import qilab.web.account.ExternalIdentity;
import qilab.web.account.Person;
import qilab.web.account.ServerAccount;
import qilab.web.audit.AuditStore;
import qilab.web.audit.AuditedChange;
import qilab.web.db.BatchedWrites;
import qilab.web.db.Database;
import qilab.web.http.Role;

/** Brings the people of linked LMS courses into one class. */
public record MemberStore(
        Database database,
        AccountStore accounts,
        MemberMatchStore matches,
        LmsIdentityStore connections,
        AuditStore audit,
        ScoreStore scores) {
    private static final List<Role> RANKS = List.of(Role.STUDENT, Role.ASSISTANT, Role.INSTRUCTOR);

    /** For a launch. Empty if they have to wait. */
    Optional<ExternalIdentity> admit(LmsCourse course, LmsMember member) {
        return database.write(handle -> admit(handle, course, member, null));
    }

    /** @param importer the instructor who has seen them in a preview; null for a launch */
    Optional<ExternalIdentity> admit(
            Handle transaction, LmsCourse course, LmsMember member, @Nullable String importer) {
        MemberMatch match = settledMatch(transaction, course, member);
        Optional<ExternalIdentity> identity =
                switch (match.outcome()) {
                    case KNOWN, GETS_ID ->
                        connections.identities().find(transaction, course.issuer(), member.subject());
                    case CLAIMS ->
                        Optional.of(
                                claim(transaction, course, member, Objects.requireNonNull(match.account()), importer));
                    case NEW -> Optional.of(create(transaction, course, member, importer));
                    case WAITS -> Optional.empty();
                };
        identity.ifPresent(known -> enter(transaction, course, member, known, importer));
        note(transaction, course, member);
        return identity;
    }

    /** For an archived class, which takes nobody new. */
    Optional<ExternalIdentity> readmit(LmsCourse course, LmsMember member) {
        return database.write(handle -> Optional.of(matches.match(handle, course, member))
                .filter(match -> !match.isChange())
                .flatMap(match -> connections.identities().find(handle, course.issuer(), member.subject()))
                .map(identity -> {
                    connections.identities().admitTo(handle, identity, accounts.classId());
                    return identity;
                }));
    }

    List<MemberMatch> preview(LmsCourse course, List<LmsMember> members) {
        return database.read(handle -> members.stream()
                .map(member -> matches.match(handle, course, member))
                .toList());
    }

    /** The match as an import by this instructor would carry it out. */
    MemberMatch forImport(String actor, MemberMatch match) {
        return database.read(handle -> matches.mayGetId(handle, actor, match))
                ? new MemberMatch(match.member(), MemberMatch.Outcome.GETS_ID, match.account())
                : match;
    }

    /** Stores in batches, so that no hand-in waits. Whoever the preview showed as waiting is only noted. */
    void importAll(String actor, LmsCourse course, List<MemberMatch> shown) {
        audit.record(
                AuditedChange.by(actor, Text.tr("Imported the students of {0}: {1}", course.label(), shown.size())));
        BatchedWrites.write(
                database,
                shown,
                (handle, batch) -> batch.forEach(match -> {
                    if (match.outcome() == MemberMatch.Outcome.WAITS) {
                        note(handle, course, match.member());
                    } else {
                        admit(handle, course, match.member(), actor);
                    }
                    if (match.outcome() == MemberMatch.Outcome.GETS_ID) {
                        giveId(handle, actor, course, match);
                    }
                }));
    }

    /**
     * On a member of staff's word.
     *
     * @param account null for a new one
     * @throws RefusedRequest if the actor may not take that account over, or either side is connected already
     */
    void confirm(String actor, LmsCourse course, LmsMember member, @Nullable Account account) {
        database.write(handle -> {
            hold(handle, course);
            ExternalIdentity identity;
            if (account == null) {
                identity = create(handle, course, member, actor);
            } else {
                connections.requireControl(handle, actor, account.id());
                identity = connections
                        .identities()
                        .find(handle, course.issuer(), member.subject())
                        .filter(known -> known.account().equals(account.id()))
                        .orElseGet(() -> connections.connect(
                                handle,
                                actor,
                                course.issuer(),
                                member,
                                account.id(),
                                account.role().isStaff()));
            }
            enter(handle, course, member, identity, actor);
            return identity;
        });
    }

    /** Everybody whom a launch or an import has named, by name. */
    List<MemberMatch> of(LmsCourse course) {
        return preview(
                course,
                database.read(handle -> noted(handle, "course_id = ?", course.id())).stream()
                        .sorted(Comparator.comparing(LmsMember::label))
                        .toList());
    }

    Optional<LmsMember> find(LmsCourse course, String subject) {
        return database.read(handle -> find(handle, course, subject.replace("\0", "")));
    }

    /** Decided again once the account is held, so that it gains no password or work before it is claimed. */
    private MemberMatch settledMatch(Handle handle, LmsCourse course, LmsMember member) {
        hold(handle, course);
        MemberMatch match = matches.match(handle, course, member);
        if (match.outcome() != MemberMatch.Outcome.CLAIMS) {
            return match;
        }
        Database.holdAccount(handle, Objects.requireNonNull(match.account()).id());
        return matches.match(handle, course, member);
    }

    /** Two first launches of one person must not make two accounts. */
    private static void hold(Handle handle, LmsCourse course) {
        handle.execute("UPDATE lti_course SET title = title WHERE id = ?", course.id());
    }

    private ExternalIdentity claim(
            Handle handle, LmsCourse course, LmsMember member, Account account, @Nullable String actor) {
        handle.execute("INSERT INTO lti_claimed_account (account_id) VALUES (?)", account.id());
        return connections.connect(handle, actor, course.issuer(), member, account.id(), false);
    }

    /**
     * Their student id becomes the account's only if staff have seen it, since another class's roster or a single sign-on
     * may lead its real owner there. For the same reason the email stays this class's.
     */
    private ExternalIdentity create(Handle handle, LmsCourse course, LmsMember member, @Nullable String staff) {
        Optional<Account> named = Optional.of(member.withLogin(member.sourcedId()))
                .filter(person -> staff != null
                        && member.role() == Role.STUDENT
                        && person.fault().isEmpty())
                .flatMap(person -> insert(handle, member, person));
        Account account = named.orElseGet(() -> Stream.generate(MemberMatchStore::madeUpId)
                .flatMap(login -> insert(handle, member, member.withLogin(login)).stream())
                .findFirst()
                .orElseThrow());
        accounts.update(handle, account.id(), member.role(), member.withLogin(account.login()));
        logAdded(handle, staff, account);
        return connections.connect(handle, staff, course.issuer(), member, account.id(), named.isEmpty());
    }

    /** The id rests on the staff's word, so the identity is limited as if the import had made the account. */
    private void giveId(Handle handle, String actor, LmsCourse course, MemberMatch shown) {
        Account account = Objects.requireNonNull(shown.account());
        Database.holdAccount(handle, account.id());
        MemberMatch now = matches.match(handle, course, shown.member());
        if (!account.equals(now.account()) || !matches.mayGetId(handle, actor, now)) {
            return;
        }
        ServerAccount before =
                accounts.server().withLogin(handle, account.login()).orElseThrow();
        String id = shown.member().sourcedId();
        if (accounts.server()
                .rename(handle, actor, account.id(), before.person().as(id, before.name()))) {
            connections.identities().limit(handle, account.id());
            audit.record(
                    handle,
                    AuditedChange.by(actor, Text.tr("Details: {0} → {1}", before.login(), id))
                            .about(account.id()));
        }
    }

    private Optional<Account> insert(Handle handle, LmsMember member, Person person) {
        return accounts.insert(handle, member.role(), new Person(person.login(), person.name(), "", ""));
    }

    private void enter(
            Handle handle, LmsCourse course, LmsMember member, ExternalIdentity identity, @Nullable String actor) {
        if (accounts.enrol(handle, identity.account(), member.role(), member.email(), "")) {
            logAdded(handle, actor, accounts.find(handle, identity.account()).orElseThrow());
        } else {
            followRole(
                    handle,
                    accounts.find(handle, identity.account()).orElseThrow(),
                    find(handle, course, member.subject()).map(LmsMember::role).orElse(Role.OUTSIDER),
                    member.role());
        }
        connections.identities().admitTo(handle, identity, accounts.classId());
        scores.mayHaveChanged(handle, identity.account(), null);
    }

    /** A change in the LMS is followed. A role that was set here is never lowered by it, nor is the last instructor's. */
    private void followRole(Handle handle, Account account, Role before, Role now) {
        boolean raised = RANKS.indexOf(now) > RANKS.indexOf(account.role());
        if (before == now
                || account.role() == now
                || !account.active()
                || !(raised || (account.role() == before && !isLastInstructor(handle, account)))) {
            return;
        }
        accounts.update(handle, account.id(), now, account.person());
        // Whoever handed out a link for the old role must not gain the new one with it.
        handle.execute(
                "DELETE FROM credential WHERE account_id = ? AND kind = ?", account.id(), CredentialKind.LINK.name());
        audit.record(
                handle,
                AuditedChange.by(
                                null,
                                Text.tr(
                                        "Role, as in the LMS: {0} → {1}",
                                        account.role().title(), now.title()))
                        .about(account.id()));
    }

    private boolean isLastInstructor(Handle handle, Account account) {
        return account.role() == Role.INSTRUCTOR
                && accounts.everybody(handle).stream()
                                .filter(one -> one.active() && one.role() == Role.INSTRUCTOR)
                                .count()
                        == 1;
    }

    private void logAdded(Handle handle, @Nullable String actor, Account account) {
        audit.record(
                handle,
                AuditedChange.by(
                                actor,
                                Text.tr(
                                        "Added from the LMS as {0}: {1}",
                                        account.role().title(), account.person().oneLine()))
                        .about(account.id()));
    }

    private static void note(Handle handle, LmsCourse course, LmsMember member) {
        handle.execute(
                """
                INSERT INTO lti_member (course_id, subject, role, name, email, sourced_id, disconnected)
                VALUES (?, ?, ?, ?, ?, ?, FALSE) ON CONFLICT (course_id, subject) DO UPDATE
                SET role = excluded.role, name = excluded.name, email = excluded.email, sourced_id = excluded.sourced_id""",
                course.id(),
                member.subject(),
                member.role().key(),
                member.name(),
                member.email(),
                member.sourcedId());
    }

    private static Optional<LmsMember> find(Handle handle, LmsCourse course, String subject) {
        return noted(handle, "course_id = ? AND subject = ?", course.id(), subject).stream()
                .findFirst();
    }

    private static List<LmsMember> noted(Handle handle, String condition, Object... arguments) {
        return handle.select("SELECT * FROM lti_member WHERE " + condition, arguments)
                .map((row, unused) -> new LmsMember(
                        row.getString("subject"),
                        Role.of(row.getString("role")),
                        row.getString("name"),
                        row.getString("email"),
                        row.getString("sourced_id")))
                .list();
    }
}
