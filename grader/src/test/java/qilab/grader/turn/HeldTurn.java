package qilab.grader.turn;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** Work that keeps its turn until it is closed. It has started, or stands in its line, when the constructor returns. */
final class HeldTurn implements AutoCloseable {
    final Ticket ticket;
    final CompletableFuture<Boolean> started = new CompletableFuture<>();
    final CompletableFuture<Boolean> ended;

    private final CompletableFuture<Boolean> released = new CompletableFuture<>();

    HeldTurn(Turns turns, Turns.Lane lane) {
        this(turns, lane, new Ticket());
    }

    HeldTurn(Turns turns, Turns.Lane lane, Ticket ticket) {
        this.ticket = ticket;
        ended = inBackground(() -> turns.take(ticket, lane, () -> started.complete(true) && released.join()));
        await(() -> started.isDone() || turns.place(ticket) > 0);
    }

    static <T> CompletableFuture<T> inBackground(Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, task -> new Thread(task).start());
    }

    static void await(BooleanSupplier condition) {
        Instant end = Instant.now().plusSeconds(180);
        while (!condition.getAsBoolean()) {
            assertThat(Instant.now()).as("still waiting").isBefore(end);
            LockSupport.parkNanos(2_000_000);
        }
    }

    void awaitStart() {
        await(started::isDone);
    }

    void release() {
        released.complete(true);
    }

    @Override
    public void close() {
        release();
    }
}
