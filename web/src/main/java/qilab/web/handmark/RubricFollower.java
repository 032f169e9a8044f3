package qilab.web.handmark;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import qilab.grader.course.Exercise;
import qilab.grader.course.Rubric;

/** Passes a rubric on to the store when its file has changed. An unchanged one costs no query. */
public final class RubricFollower implements Consumer<Exercise> {
    private final RubricStore store;
    private final Map<String, Rubric> stored = new ConcurrentHashMap<>();

    public RubricFollower(RubricStore store) {
        this.store = store;
    }

    @Override
    public void accept(Exercise exercise) {
        if (!exercise.rubric().equals(stored.get(exercise.id()))) {
            stored.compute(exercise.id(), (id, old) -> store.follow(exercise) ? exercise.rubric() : null);
        }
    }
}
