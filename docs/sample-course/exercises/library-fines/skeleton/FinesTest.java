import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class FinesTest {
    @Test
    void aBookOnTimeIsFree() {
        assertEquals(0, Fines.forBook(0));
    }

    // Task 3: add your own tests.
}
