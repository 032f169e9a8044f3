package qilab.web.handmark;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.UUID;
import org.jspecify.annotations.Nullable;
import qilab.grader.feedback.Text;
import qilab.web.account.Account;
import qilab.web.mark.TotalMark;

/**
 * One student's work on one exercise, as the marking pages list it.
 *
 * @param key stands for the student in addresses, and differs from one exercise to the next
 * @param marker whose share it is in
 */
record WorkToMark(
        String key,
        Account student,
        TotalMark total,
        @Nullable Account marker,
        @Nullable SecondLook request) {
    static String key(String exercise, Account student) {
        return UUID.nameUUIDFromBytes((exercise + " " + student.id()).getBytes(UTF_8))
                .toString();
    }

    public Text label() {
        return total.marking().anonymous()
                ? Text.tr("Student {0}", key.substring(0, 8))
                : Text.plain(student.name() + " " + student.login());
    }

    public boolean isFlagged() {
        return !total.doubts().isEmpty();
    }

    public boolean isAsked() {
        return request != null && request.isOpen();
    }

    boolean needsAttention() {
        return total.awaitsMarking() || isFlagged() || isAsked();
    }

    boolean belongsTo(String account) {
        return marker != null && marker.id().equals(account);
    }
}
