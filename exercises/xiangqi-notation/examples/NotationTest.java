import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import org.junit.jupiter.api.Test;

class NotationTest {
    private static final String START = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1";
    private static final String BLACK_TO_MOVE = START.replace(" w", " b");
    private static final String TANDEMS = "3k5/1P7/6P2/1P7/6PC1/9/8P/7C1/9/4K4 w - - 0 1";

    @Test
    void writesChinese() {
        assertEquals("炮二平五", Notation.toChinese(START, "h2e2"));
        assertEquals("車九進二", Notation.toChinese(START, "a0a2"));
        assertEquals("馬8進7", Notation.toChinese(BLACK_TO_MOVE, "h9g7"));
    }

    @Test
    void tellsTandemPiecesApart() {
        assertEquals("前炮進四", Notation.toChinese(TANDEMS, "h5h9"));
        assertEquals("後炮平五", Notation.toChinese(TANDEMS, "h2e2"));
        assertEquals("二兵平四", Notation.toChinese(TANDEMS, "g5f5"));
        assertEquals("三兵進一", Notation.toChinese(TANDEMS, "b8b9"));
        assertEquals("兵一進一", Notation.toChinese(TANDEMS, "i3i4"));
    }

    @Test
    void writesWxf() {
        assertEquals("C2=5", Notation.toWxf(START, "h2e2"));
        assertEquals("C++4", Notation.toWxf(TANDEMS, "h5h9"));
        assertEquals("23=4", Notation.toWxf(TANDEMS, "g5f5"));
        assertEquals("18+1", Notation.toWxf(TANDEMS, "b8b9"));
    }

    @Test
    void readsAMove() {
        assertEquals("h2e2", Notation.parse(START, "炮二平五"));
        assertEquals("h2e2", Notation.parse(START, "C2.5"));
        assertEquals("g9i7", Notation.parse(BLACK_TO_MOVE, "象七進九"));
        assertThrows(IllegalArgumentException.class, () -> Notation.parse(START, "炮三平五"));
        assertThrows(IllegalArgumentException.class, () -> Notation.parse(TANDEMS, "炮二進一"));
    }
}
