import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FinesTest {
    @ParameterizedTest
    @CsvSource({"0, 0", "3, 0", "4, 5", "23, 100", "24, 100"})
    void finesOneBook(int daysLate, int fine) {
        assertEquals(fine, Fines.forBook(daysLate));
    }

    @Test
    void refusesNegativeDays() {
        assertThrows(IllegalArgumentException.class, () -> Fines.forBook(-1));
    }

    @Test
    void addsUpEveryBook() {
        assertEquals(40, Fines.total(new int[] {4, 10}, false));
    }

    @Test
    void halvesForAChildAndRoundsDown() {
        assertEquals(2, Fines.total(new int[] {4}, true));
    }
}
