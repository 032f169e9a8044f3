import static org.junit.jupiter.api.Assertions.assertEquals;

import qilab.grader.check.Check;
import qilab.grader.check.Reference;
import qilab.grader.check.Student;

class FinesChecks {
    interface Fines {
        int forBook(int daysLate);

        int total(int[] daysLate, boolean child);
    }

    @Check(id = "one-book", points = 30, title = "The fine for one book", titleZhTw = "一本書的罰款")
    void finesOneBook(Fines fines) {
        int[][] daysAndFines = {
            {0, 0}, {3, 0}, {4, 5}, {10, 35}, {22, 95}, {23, 100}, {24, 100}, {365, 100}, {10_000, 100}
        };
        for (int[] pair : daysAndFines) {
            assertEquals(pair[1], fines.forBook(pair[0]));
        }
    }

    @Check(id = "refusal", points = 10, title = "Negative days are refused", titleZhTw = "會拒絕負的天數")
    void refusesNegativeDays(Fines fines, Student student) {
        student.assertThrows(IllegalArgumentException.class, () -> fines.forBook(-1));
        student.assertThrows(IllegalArgumentException.class, () -> fines.forBook(-30));
    }

    @Check(id = "total", points = 30, needs = "one-book", title = "The total for a reader", titleZhTw = "一位讀者的罰款總額")
    void addsUp(Fines fines, Reference reference) {
        reference.assertSameResults(fines, pick -> pick.list(0, 5, () -> pick.integer(0, 30)), (code, books) -> {
            int[] daysLate = books.stream().mapToInt(Integer::intValue).toArray();
            return new int[] {code.total(daysLate, false), code.total(daysLate, true)};
        });
    }
}
