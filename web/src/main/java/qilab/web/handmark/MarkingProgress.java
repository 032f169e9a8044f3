package qilab.web.handmark;

import java.util.List;
import org.jspecify.annotations.Nullable;
import qilab.web.account.Account;

/**
 * How far the marking of some students has come.
 *
 * @param marker whose share they are; null if they are not one marker's
 */
record MarkingProgress(@Nullable Account marker, int students, long finished, long flagged, long asked) {
    static MarkingProgress of(@Nullable Account marker, List<WorkToMark> work) {
        return new MarkingProgress(
                marker,
                work.size(),
                work.stream().filter(one -> one.total().given().finished()).count(),
                work.stream().filter(WorkToMark::isFlagged).count(),
                work.stream().filter(WorkToMark::isAsked).count());
    }
}
