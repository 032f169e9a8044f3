package qilab.web.submission;

import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import qilab.grader.Grader;
import qilab.grader.course.Exercise;
import qilab.grader.feedback.Text;
import qilab.grader.proxy.MainRun;
import qilab.grader.turn.Ticket;
import qilab.web.http.RefusedRequest;
import qilab.web.http.Visitor;

/**
 * Runs and traces learners' code, which is no attempt. A request waits for the end, unless it has the header {@code
 * Prefer: respond-async}. Then it is told its place after a moment, and {@linkplain #follow asks again}.
 */
public final class ProgramRuns implements AutoCloseable {
    private static final Duration A_MOMENT = Duration.ofSeconds(1);
    private static final Duration KEPT_AFTER_THE_END = Duration.ofMinutes(1);

    private final Grader grader;
    private final GradingQueue queue;
    private final Map<String, StartedRun> runs = new ConcurrentHashMap<>();
    private final ExecutorService threads = Executors.newCachedThreadPool(work -> new Thread(work, "qilab-run"));

    public ProgramRuns(Grader grader, GradingQueue queue) {
        this.grader = grader;
        this.queue = queue;
    }

    /**
     * @param work is given a run of {@code main} with this input, which {@link #stop} can end
     * @param stopped stands for its result if it is stopped while it waits
     * @param answer is given the request that finds the work done, which may be a later one
     */
    public <T> void start(
            Context ctx,
            Exercise exercise,
            String input,
            BiFunction<Grader, MainRun, T> work,
            T stopped,
            BiConsumer<Context, T> answer) {
        StartedRun run = register(Visitor.of(ctx), new MainRun(input));
        run.answer()
                .completeAsync(
                        () -> {
                            T result = queue.admit(() -> {
                                try {
                                    return grader.fairly()
                                            .run(run.ticket(), exercise, () -> work.apply(grader, run.main()));
                                } catch (CancellationException withdrawn) {
                                    return stopped;
                                }
                            });
                            return asking -> answer.accept(asking, result);
                        },
                        threads);
        forgetLater(run);
        respond(ctx, run, Objects.requireNonNullElse(ctx.header("Prefer"), "").contains("respond-async"));
    }

    /** Answers as the request that started the run would have, or with its place again. */
    public void follow(Context ctx) {
        StartedRun run = runs.get(Objects.requireNonNullElse(ctx.queryParam("run"), ""));
        if (run == null || !run.account().equals(Visitor.of(ctx).account())) {
            throw new RefusedRequest(
                    HttpStatus.NOT_FOUND, Text.tr("The server no longer has this run. Start it again."));
        }
        respond(ctx, run, true);
    }

    /** Ends the account's runs, also those that still wait. */
    public void stop(String account) {
        runs.values().stream().filter(run -> run.account().equals(account)).forEach(this::stop);
    }

    @Override
    public void close() {
        runs.values().forEach(this::stop);
        threads.shutdown();
    }

    private void stop(StartedRun run) {
        run.main().stop();
        grader.fairly().turns().withdraw(run.ticket());
    }

    /** In a classroom each account has one at a time, so that nobody can fill the places that all share. */
    private synchronized StartedRun register(Visitor visitor, MainRun main) {
        String account = visitor.account();
        if (visitor.inClassroom()) {
            runs.values()
                    .removeIf(
                            run -> run.account().equals(account) && run.answer().isDone());
            if (runs.values().stream().anyMatch(run -> run.account().equals(account))) {
                throw new RefusedRequest(
                        HttpStatus.TOO_MANY_REQUESTS,
                        Text.tr("Your last program is still running. Try again when it ends."));
            }
        }
        StartedRun run =
                new StartedRun(UUID.randomUUID().toString(), account, main, new Ticket(), new CompletableFuture<>());
        runs.put(run.id(), run);
        return run;
    }

    /** The timer holds only the id, so an answer that has been fetched is garbage at once. */
    @SuppressWarnings("FutureReturnValueIgnored")
    private void forgetLater(StartedRun run) {
        String id = run.id();
        run.answer()
                .whenComplete((answer, failure) -> CompletableFuture.delayedExecutor(
                                KEPT_AFTER_THE_END.toSeconds(), TimeUnit.SECONDS)
                        .execute(() -> runs.remove(id)));
    }

    private void respond(Context ctx, StartedRun run, boolean soon) {
        CompletableFuture<Boolean> ended = run.answer().handle((answer, failure) -> true);
        if (!(soon ? ended.completeOnTimeout(false, A_MOMENT.toMillis(), TimeUnit.MILLISECONDS) : ended).join()) {
            ctx.status(HttpStatus.ACCEPTED)
                    .json(Map.of(
                            "run", run.id(), "place", grader.fairly().turns().place(run.ticket())));
            return;
        }
        runs.remove(run.id());
        try {
            run.answer().join().accept(ctx);
        } catch (CompletionException failed) {
            throw failed.getCause() instanceof RuntimeException cause ? cause : failed;
        }
    }

    private record StartedRun(
            String id, String account, MainRun main, Ticket ticket, CompletableFuture<Consumer<Context>> answer) {}
}
