package qilab.grader.turn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static qilab.grader.turn.Turns.Lane.QUICK;
import static qilab.grader.turn.Turns.Lane.SLOW;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;

class TurnsTest {
    private static final Duration NEVER = Duration.ofDays(1);

    @Test
    void aFreeTurnGoesToWorkThatHasNotStartedThoughItCameLater() {
        Turns turns = new Turns(1, NEVER);
        try (HeldTurn first = new HeldTurn(turns, QUICK);
                HeldTurn slow = new HeldTurn(turns, SLOW);
                HeldTurn second = new HeldTurn(turns, QUICK);
                HeldTurn third = new HeldTurn(turns, QUICK)) {
            assertThat(turns.place(first.ticket)).isZero();
            assertThat(turns.place(second.ticket)).isEqualTo(1);
            assertThat(turns.place(slow.ticket)).isEqualTo(3);

            first.release();
            second.awaitStart();
            assertThat(third.started).isNotDone();
            second.release();
            third.awaitStart();
            assertThat(slow.started).isNotDone();
            third.release();
            slow.awaitStart();
        }
    }

    @Test
    void slowWorkInEveryTurnLeavesOneMoreForQuickWorkAndNoOther() {
        Turns turns = new Turns(2, Duration.ZERO);
        try (HeldTurn one = new HeldTurn(turns, SLOW);
                HeldTurn two = new HeldTurn(turns, SLOW);
                HeldTurn three = new HeldTurn(turns, SLOW);
                HeldTurn quick = new HeldTurn(turns, QUICK);
                HeldTurn next = new HeldTurn(turns, QUICK)) {
            assertThat(one.started).isDone();
            assertThat(two.started).isDone();
            assertThat(quick.started).isDone();
            assertThat(three.started).isNotDone();
            assertThat(next.started).isNotDone();
            assertThat(turns.becomeSlow(quick.ticket)).isFalse();
        }
    }

    @Test
    void quickWorkInEveryTurnDoesNotStarveSlowWork() {
        Turns turns = new Turns(1, Duration.ofMillis(20));
        try (HeldTurn quick = new HeldTurn(turns, QUICK);
                HeldTurn next = new HeldTurn(turns, QUICK);
                HeldTurn slow = new HeldTurn(turns, SLOW);
                HeldTurn later = new HeldTurn(turns, SLOW)) {
            slow.awaitStart();
            assertThat(quick.ended).isNotDone();
            assertThat(next.started).isNotDone();
            assertThat(later.started).isNotDone();
        }
    }

    @Test
    void workInTheBackgroundComesAfterBothLanes() {
        Turns turns = new Turns(1, NEVER);
        try (HeldTurn running = new HeldTurn(turns, QUICK, Ticket.inBackground());
                HeldTurn regrade = new HeldTurn(turns, QUICK, Ticket.inBackground());
                HeldTurn slow = new HeldTurn(turns, SLOW);
                HeldTurn quick = new HeldTurn(turns, QUICK)) {
            assertThat(turns.place(quick.ticket)).isEqualTo(1);
            assertThat(turns.place(slow.ticket)).isEqualTo(2);

            running.release();
            quick.awaitStart();
            quick.release();
            slow.awaitStart();
            regrade.awaitStart();
        }
    }

    @Test
    void onlyWorkInTheBackgroundGivesWayToMoreOfIt() {
        for (Ticket ticket : List.of(new Ticket(), Ticket.inBackground())) {
            Turns turns = new Turns(1, NEVER);
            try (HeldTurn running = new HeldTurn(turns, QUICK, ticket);
                    HeldTurn regrade = new HeldTurn(turns, QUICK, Ticket.inBackground())) {
                assertThat(regrade.started).isNotDone();
                assertThat(turns.becomeSlow(running.ticket)).isEqualTo(!ticket.background);
            }
        }
    }

    @Test
    void slowWorkKeepsItsTurnOnlyIfNobodyWaits() {
        Turns turns = new Turns(1, NEVER);
        try (HeldTurn running = new HeldTurn(turns, QUICK);
                HeldTurn waiting = new HeldTurn(turns, QUICK)) {
            assertThat(turns.becomeSlow(running.ticket)).isFalse();

            turns.withdraw(waiting.ticket);
            assertThatThrownBy(waiting.ended::join).hasCauseInstanceOf(CancellationException.class);
            assertThat(turns.becomeSlow(running.ticket)).isTrue();
            assertThat(turns.take(() -> turns.take(() -> "beside it"))).isEqualTo("beside it");
        }
    }
}
