package qilab.web.gradebook;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import qilab.grader.table.Csv;
import qilab.web.account.Account;
import qilab.web.mark.MarkTable;
import qilab.web.mark.TotalMark;

/**
 * The columns {@code student} and {@code name}, then one for each exercise with its automatic part, then {@code ID:hand}
 * and {@code ID:total} for each that has a rubric. Where there is no mark the cell is empty.
 */
public final class GradebookCsv {
    private GradebookCsv() {}

    /** The course's exercises, then every other one that has stored marks. */
    public static List<String> columns(List<String> course, MarkTable book) {
        return Stream.concat(course.stream(), book.exercises().stream())
                .distinct()
                .toList();
    }

    public static void write(Appendable out, List<Account> students, List<String> course, MarkTable book)
            throws IOException {
        List<String> exercises = columns(course, book);
        Csv csv = new Csv(out);
        List<String> header = new ArrayList<>(List.of("student", "name"));
        exercises.forEach(exercise -> header.add(Csv.text(exercise)));
        List<String> byHand = exercises.stream()
                .filter(exercise -> !book.marking(exercise).rubric().isEmpty())
                .toList();
        byHand.forEach(exercise -> header.addAll(List.of(Csv.text(exercise + ":hand"), Csv.text(exercise + ":total"))));
        csv.row(header);
        for (Account student : students) {
            List<String> row = new ArrayList<>(List.of(Csv.text(student.login()), Csv.text(student.name())));
            exercises.forEach(exercise ->
                    row.add(Objects.toString(book.mark(student.id(), exercise).points(), "")));
            for (String exercise : byHand) {
                TotalMark total = book.total(student.id(), exercise);
                row.addAll(List.of(Objects.toString(total.byHand(), ""), Objects.toString(total.points(), "")));
            }
            csv.row(row);
        }
    }
}
