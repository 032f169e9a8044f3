package qilab.web.lti;

import io.javalin.http.HttpStatus;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;
import qilab.grader.feedback.Text;
import qilab.web.account.AccountAuditStore;
import qilab.web.account.ExternalIdentity;
import qilab.web.account.IdentityStore;
import qilab.web.account.ServerAccountStore;
import qilab.web.db.Database;
import qilab.web.http.RefusedRequest;

/**
 * Connects LMS identities to accounts that are in use, and disconnects them.
 *
 * @param scores gives a class's by its id
 */
public record LmsIdentityStore(
        Database database,
        IdentityStore identities,
        ServerAccountStore accounts,
        AccountAuditStore audit,
        Function<String, ScoreStore> scores) {
    Optional<ExternalIdentity> of(Launch launch) {
        return identities.find(launch.platform().issuer(), launch.member().subject());
    }

    /**
     * For somebody who has signed in to the account. That takes the place of a connection on anybody else's word.
     * It holds for all of the account's classes, so marks go out in each whose LMS course has named this person.
     *
     * @throws RefusedRequest 409, if either side has a proven connection to another
     */
    void prove(String issuer, LmsMember member, String account) {
        database.writeFor(account, handle -> {
            List<ExternalIdentity> earlier = Stream.concat(
                            identities.find(handle, issuer, member.subject()).stream(),
                            identities.of(handle, account).stream())
                    .filter(one -> one.issuer().equals(issuer))
                    .distinct()
                    .toList();
            for (ExternalIdentity one : earlier) {
                if (one.account().equals(account) && one.subject().equals(member.subject())) {
                    identities.disconnect(handle, one);
                } else if (!one.proven()) {
                    disconnect(handle, account, one);
                }
            }
            compareMarks(handle, account, account);
            return connect(handle, account, issuer, member, account, true);
        });
    }

    /**
     * @param actor null if the LMS's word alone connects them
     * @throws RefusedRequest 409, if either side is connected already
     */
    ExternalIdentity connect(
            Handle transaction,
            @Nullable String actor,
            String issuer,
            LmsMember member,
            String account,
            boolean proven) {
        ExternalIdentity identity = identities
                .connect(transaction, issuer, member.subject(), account, proven)
                .orElseThrow(
                        () -> new RefusedRequest(
                                HttpStatus.CONFLICT,
                                Text.tr(
                                        "That account, or that person in the LMS, is already connected to somebody else. The staff can disconnect them.")));
        audit.record(
                transaction, actor, account, Text.tr("Connected the account to {0} at {1}.", member.label(), issuer));
        return identity;
    }

    /** @throws RefusedRequest 403, unless the actor may do what could take the account over */
    void disconnect(String actor, ExternalIdentity identity) {
        database.write(handle -> {
            requireControl(handle, actor, identity.account());
            disconnect(handle, actor, identity);
            return identity;
        });
    }

    /** Holds the account until the transaction ends. */
    void requireControl(Handle transaction, String actor, String account) {
        Database.holdAccount(transaction, account);
        if (!accounts.controls(transaction, actor, account)) {
            throw new RefusedRequest(
                    HttpStatus.FORBIDDEN,
                    Text.tr(
                            "That account is staff, or is in a class that you do not teach, so only the server's administrator may do this. Its owner can connect it by signing in once."));
        }
    }

    /** The account's marks are taken back from that person's cells in the LMS. */
    private void disconnect(Handle handle, String actor, ExternalIdentity identity) {
        identities.disconnect(handle, identity);
        handle.execute(
                "UPDATE lti_member SET disconnected = TRUE WHERE subject = ? AND course_id IN (SELECT id FROM lti_course WHERE issuer = ?)",
                identity.subject(),
                identity.issuer());
        compareMarks(handle, identity.account(), null);
        audit.record(
                handle, actor, identity.account(), Text.tr("Disconnected the account from {0}.", identity.issuer()));
    }

    /** @param whose null for everybody in the account's classes */
    private void compareMarks(Handle handle, String account, @Nullable String whose) {
        accounts.classIdsOf(handle, account).forEach(id -> scores.apply(id).mayHaveChanged(handle, whose, null));
    }
}
