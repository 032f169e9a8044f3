package qilab.web;

import java.util.concurrent.CompletableFuture;
import qilab.grader.turn.Turns;
import qilab.web.submission.Api;

/** Holds the one turn of the sites' shared grader until it is closed, so that other work waits. */
public final class BusyGrader implements AutoCloseable {
    private final Turns turns = TestSite.GRADER.fairly().turns();
    private final CompletableFuture<Boolean> released = new CompletableFuture<>();

    public BusyGrader() {
        CompletableFuture<Boolean> held = new CompletableFuture<>();
        new Thread(() -> turns.take(() -> held.complete(true) && released.join())).start();
        held.join();
    }

    public void awaitWaiting(int count) {
        Api.await(() -> turns.waiting(Turns.Lane.QUICK) >= count);
    }

    @Override
    public void close() {
        released.complete(true);
    }
}
