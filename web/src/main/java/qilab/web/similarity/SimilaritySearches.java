package qilab.web.similarity;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;
import qilab.grader.feedback.Source;
import qilab.grader.similarity.ClassSimilarity;
import qilab.grader.similarity.ComparedWork;
import qilab.grader.similarity.SimilaritySearch;

/** Runs the whole server's searches on one thread, so that they take one core at most, and keeps the latest results. */
public final class SimilaritySearches implements AutoCloseable {
    private static final int MOST_KEPT = 12;
    private static final Duration PATIENCE = Duration.ofSeconds(2);

    private final ThreadPoolExecutor background =
            new ThreadPoolExecutor(0, 1, 1, TimeUnit.MINUTES, new LinkedBlockingQueue<>());

    /** The one that was asked for longest ago is first. */
    private final Map<Topic, Slot> slots = new LinkedHashMap<>(MOST_KEPT, 1, true);

    /** @param earlierClass empty for none */
    record Topic(String classId, String exercise, String earlierClass, boolean countCommon) {}

    record Input(List<ComparedWork> works, List<Source> baseCode) {}

    /** @param current false if there has been new work since */
    record Answer(ClassSimilarity found, boolean current) {}

    private record Finished(Input input, ClassSimilarity found) {}

    private static final class Slot {
        volatile @Nullable FutureTask<?> running;

        volatile @Nullable Finished last;
    }

    /**
     * Starts a search if the last is out of date and none is under way, and waits a moment for it.
     *
     * @return empty until the first one has finished
     */
    Optional<Answer> ask(Topic topic, Input input) throws InterruptedException {
        Slot slot = start(topic, input);
        FutureTask<?> running = slot.running;
        try {
            if (running != null) {
                running.get(PATIENCE.toMillis(), TimeUnit.MILLISECONDS);
            }
        } catch (TimeoutException | CancellationException notYet) {
            // The page asks again.
        } catch (ExecutionException failed) {
            slot.running = null;
            throw new IllegalStateException("The search for similar code failed", failed.getCause());
        }
        return Optional.ofNullable(slot.last).map(last -> new Answer(last.found, last.input.equals(input)));
    }

    private synchronized Slot start(Topic topic, Input input) {
        Slot slot = slots.computeIfAbsent(topic, any -> new Slot());
        if (slots.size() > MOST_KEPT) {
            FutureTask<?> dropped = slots.remove(slots.keySet().iterator().next()).running;
            if (dropped != null) {
                dropped.cancel(false);
                background.purge();
            }
        }
        Finished last = slot.last;
        if (slot.running == null && (last == null || !last.input.equals(input))) {
            FutureTask<?> search = new FutureTask<>(() -> finish(slot, input, !topic.countCommon), null);
            slot.running = search;
            background.execute(search);
        }
        return slot;
    }

    /** A search that fails stays in its slot until a request has reported that. */
    private void finish(Slot slot, Input input, boolean ignoreCommon) {
        Finished result = new Finished(input, SimilaritySearch.run(input.works, input.baseCode, ignoreCommon));
        synchronized (this) {
            slot.last = result;
            slot.running = null;
        }
    }

    @Override
    public void close() {
        background.shutdownNow();
    }
}
