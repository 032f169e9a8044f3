package qilab.web.handmark;

import io.javalin.http.Context;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import qilab.grader.course.Exercise;
import qilab.web.account.Account;
import qilab.web.gradebook.GradebookData;
import qilab.web.http.RefusedRequest;
import qilab.web.mark.MarkTable;

/** Finds the work that there is to mark. */
record MarkingQueue(GradebookData records, MarkingStores stores) {
    /** By students' ids, or by their keys while names are hidden. Those who have left the course are not in it. */
    List<WorkToMark> of(Exercise exercise) {
        MarkTable book = records.marks().ofExercise(exercise.id());
        Map<String, Account> markers = markers().stream().collect(Collectors.toMap(Account::id, marker -> marker));
        Map<String, String> shares = stores.shares().of(exercise.id());
        Map<String, SecondLook> requests = stores.secondLooks().of(exercise.id());
        Stream<WorkToMark> all = records.accounts().students().stream()
                .filter(Account::active)
                .map(student -> new WorkToMark(
                        WorkToMark.key(exercise.id(), student),
                        student,
                        book.total(student.id(), exercise.id()),
                        markers.get(shares.get(student.id())),
                        requests.get(student.id())))
                .filter(work -> work.total().isMarkable());
        return (book.marking(exercise.id()).anonymous() ? all.sorted(Comparator.comparing(WorkToMark::key)) : all)
                .toList();
    }

    /** The work that the path's {@code {work}} names, without its marker. */
    WorkToMark in(Context ctx, Exercise exercise) {
        String key = ctx.pathParam("work");
        return records.accounts().students().stream()
                .filter(student -> WorkToMark.key(exercise.id(), student).equals(key))
                .findFirst()
                .map(student -> new WorkToMark(
                        key,
                        student,
                        records.marks().total(student.id(), exercise.id()),
                        null,
                        stores.secondLooks().find(student.id(), exercise.id()).orElse(null)))
                .filter(work -> work.total().isMarkable())
                .orElseThrow(RefusedRequest::notFound);
    }

    List<Account> markers() {
        return records.accounts().staff().stream().filter(Account::active).toList();
    }
}
