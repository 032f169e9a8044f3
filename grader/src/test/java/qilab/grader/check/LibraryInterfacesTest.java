package qilab.grader.check;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** A check's interface for a student's class may extend a generic one of the JDK. */
class LibraryInterfacesTest {
    private static final Bench CARDS = new Bench("""
            interface Card extends Comparable<Card> {}
            interface Code { @New Card card(int rank); }
            class Checks { @Check(id = "order", points = 1) void order(Code code) {
                Card high = code.card(9);
                assertSame(high, Collections.max(List.of(code.card(2), high, code.card(5))));
            } }
            """, """
            class Card implements Comparable<Card> {
                final int rank;
                Card(int rank) { this.rank = rank; }
                public int compareTo(Card other) { return rank - other.rank; }
            }
            """);

    @Test
    void theStudentsCompareToOrdersTheProxies() {
        assertThat(CARDS.failures()).isEmpty();
        assertThat(CARDS.grade("rank - other.rank", "other.rank - rank")
                        .checks()
                        .get(0)
                        .line())
                .isEqualTo(4);
    }

    @Test
    void aClassThatLacksTheInterfaceIsToldSo() {
        assertThat(CARDS.failures(" implements Comparable<Card>", "").get("order"))
                .startsWith("Card does not implement Comparable.");
    }
}
