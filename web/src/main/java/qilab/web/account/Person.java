package qilab.web.account;

import java.util.Locale;
import qilab.grader.batch.sheet.Table;

/**
 * What a roster says of somebody. Whatever it does not say is empty.
 *
 * @param login a student's id, or a user name for staff
 */
public record Person(String login, String name, String email, String section) {
    /** A login as it is compared, so that neither its case nor a full-width keyboard matters. */
    public static String key(String login) {
        return Table.clean(login).toLowerCase(Locale.ROOT);
    }
}
