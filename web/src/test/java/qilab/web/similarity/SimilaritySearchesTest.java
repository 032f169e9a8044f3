package qilab.web.similarity;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import qilab.grader.feedback.Source;
import qilab.grader.similarity.ComparedWork;
import qilab.web.similarity.SimilaritySearches.Answer;
import qilab.web.similarity.SimilaritySearches.Input;
import qilab.web.similarity.SimilaritySearches.Topic;

class SimilaritySearchesTest {
    private static final Topic TOPIC = new Topic("first", "twice", "", false);

    private final SimilaritySearches searches = new SimilaritySearches();
    private final AtomicInteger reads = new AtomicInteger();

    @AfterEach
    void stop() {
        searches.close();
    }

    @Test
    void aSlowSearchHoldsUpNoRequestAndRunsOnce() throws InterruptedException {
        CompletableFuture<List<Source>> code = new CompletableFuture<>();
        Input slow = classOfOne(code::join);
        Answer before = finished(TOPIC, new Input(List.of(), List.of()));

        Optional<Answer> meanwhile = searches.ask(TOPIC, slow);
        code.complete(List.of());

        assertThat(meanwhile).contains(new Answer(before.found(), false));
        assertThat(finished(TOPIC, slow).found()).isSameAs(finished(TOPIC, slow).found());
        assertThat(reads).hasValue(1);
    }

    @Test
    void oldResultsAreForgotten() throws InterruptedException {
        Input input = classOfOne(List::of);
        for (int exercise = 0; exercise < 40; exercise++) {
            finished(new Topic("first", "e" + exercise % 20, "", false), input);
        }

        assertThat(reads).hasValue(40);
    }

    @Test
    void aSearchThatFailedIsTriedAgain() throws InterruptedException {
        Input input = classOfOne(() -> {
            if (reads.get() == 1) {
                throw new IllegalStateException("The database is away");
            }
            return List.of();
        });

        assertThatThrownBy(() -> finished(TOPIC, input)).hasRootCauseMessage("The database is away");
        assertThat(finished(TOPIC, input).found().pairs()).isEmpty();
    }

    private Input classOfOne(Supplier<List<Source>> code) {
        ComparedWork work = new ComparedWork("ann", "ann", false, () -> {
            reads.incrementAndGet();
            return code.get();
        });
        return new Input(List.of(work), List.of());
    }

    private Answer finished(Topic topic, Input input) throws InterruptedException {
        for (int tries = 0; tries < 100; tries++) {
            Optional<Answer> answer = searches.ask(topic, input).filter(Answer::current);
            if (answer.isPresent()) {
                return answer.get();
            }
        }
        throw new AssertionError("The search never ended");
    }
}
