package qilab.grader.studenttests;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Set;
import org.junit.jupiter.api.Test;

class CatchersTest {
    private static final Set<String> BOTH = Set.of("first", "second");
    private final Catchers catchers = new Catchers(BOTH);

    @Test
    void aTestThatOnceRanOutOfTimeDoesNotCostTheNextItsCatch() {
        catchers.addRound(Set.of("first"), Set.of("first"));

        assertThat(catchers.addRound(BOTH, Set.of("second"))).isFalse();
        assertThat(catchers.addRound(BOTH, Set.of("second"))).isTrue();
        assertThat(catchers.ids()).containsExactly("second");
    }

    @Test
    void aTestThatOnceMissedTheFaultNeverCatchesIt() {
        catchers.addRound(BOTH, Set.of("second"));
        catchers.addRound(BOTH, Set.of("first"));

        assertThat(catchers.ids()).isEmpty();
    }
}
