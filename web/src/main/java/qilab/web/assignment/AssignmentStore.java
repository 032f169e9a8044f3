package qilab.web.assignment;

import java.time.Instant;
import java.time.ZoneId;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;
import qilab.grader.feedback.Text;
import qilab.web.audit.AuditStore;
import qilab.web.audit.Change;
import qilab.web.db.Database;

/** Changes the rules, each time with an entry in the audit log. What changes nothing is not logged. */
public record AssignmentStore(Database database, TermsStore terms, AuditStore audit) {
    void setZone(String actor, ZoneId zone) {
        database.write(handle -> {
            ZoneId old = terms.zone(handle);
            storeZone(handle, zone);
            Text what = Text.of("Changed the time zone: {0} → {1}.", "更改時區：{0} → {1}。", old, zone);
            return old.equals(zone) ? "" : audit.record(handle, Change.by(actor, what));
        });
    }

    /** The first rules also fix the time zone, so that moving to another server does not change it. */
    public void set(String actor, String exercise, Assignment rules) {
        database.write(handle -> {
            ZoneId zone = terms.zone(handle);
            storeZone(handle, zone);
            Assignment old = TermsStore.assignments(handle).getOrDefault(exercise, Assignment.OPEN);
            handle.execute("DELETE FROM assignment WHERE exercise = ?", exercise);
            handle.createUpdate("""
                            INSERT INTO assignment (exercise, release_at, due_at, close_at, penalty_percent, penalty_daily,
                                attempt_limit, counted, reveal, reveal_at)
                            VALUES (:exercise, :release, :due, :close, :percent, :daily, :limit, :counted, :reveal, :at)""")
                    .bind("exercise", exercise)
                    .bind("release", millis(rules.release()))
                    .bind("due", millis(rules.due()))
                    .bind("close", millis(rules.close()))
                    .bind("percent", rules.penalty().percent())
                    .bind("daily", rules.penalty().daily())
                    .bind("limit", rules.attemptLimit())
                    .bind("counted", rules.counted().name())
                    .bind("reveal", rules.reveal().name())
                    .bind("at", millis(rules.revealAt()))
                    .execute();
            Text what = Text.of(
                    "Changed the rules ({0}): {1}.",
                    "更改規則（{0}）：{1}。", zone, new Wording(new Times(zone)).change(old, rules));
            return old.equals(rules)
                    ? ""
                    : audit.record(handle, Change.by(actor, what).in(exercise));
        });
    }

    /** @param extension {@link Extension#NONE} takes it back */
    public void extend(String actor, String account, String exercise, Extension extension) {
        database.writeFor(account, handle -> {
            Terms old = terms.rules(handle, account).of(exercise);
            handle.execute("DELETE FROM extension WHERE account_id = ? AND exercise = ?", account, exercise);
            handle.createUpdate("""
                            INSERT INTO extension (account_id, exercise, due_at, close_at, extra_attempts)
                            VALUES (:account, :exercise, :due, :close, :attempts)""")
                    .bind("account", account)
                    .bind("exercise", exercise)
                    .bind("due", millis(extension.due()))
                    .bind("close", millis(extension.close()))
                    .bind("attempts", extension.extraAttempts())
                    .execute();
            Text what = Text.of(
                    "Changed the extension ({0}): {1}.",
                    "更改個別延長（{0}）：{1}。",
                    old.zone(),
                    new Wording(new Times(old.zone())).change(old.extension(), extension));
            return old.extension().equals(extension)
                    ? ""
                    : audit.record(handle, Change.by(actor, what).about(account).in(exercise));
        });
    }

    private static void storeZone(Handle handle, ZoneId zone) {
        handle.execute(
                "INSERT INTO setting (name, content) VALUES ('time-zone', ?)"
                        + " ON CONFLICT (name) DO UPDATE SET content = excluded.content",
                zone.getId());
    }

    private static @Nullable Long millis(@Nullable Instant instant) {
        return instant == null ? null : instant.toEpochMilli();
    }
}
