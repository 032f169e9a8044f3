package qilab.web.audit;

import org.jspecify.annotations.Nullable;
import qilab.grader.feedback.Text;

/**
 * Something that staff did, on its way into the log.
 *
 * @param actor their account; null for a command in a terminal
 * @param account the account that it concerns, if one
 * @param exercise the exercise that it concerns, if one
 * @param what a sentence with the old and the new value. Never a password, a token or a link
 */
public record Change(
        @Nullable String actor,
        @Nullable String account,
        @Nullable String exercise,
        Text what) {
    /** A change that concerns no single account or exercise. */
    public static Change by(@Nullable String actor, Text what) {
        return new Change(actor, null, null, what);
    }

    public Change about(String account) {
        return new Change(actor, account, exercise, what);
    }

    public Change in(String exercise) {
        return new Change(actor, account, exercise, what);
    }
}
