package qilab.grader;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import qilab.grader.course.Exercise;
import qilab.grader.sandbox.TurnAllowance;

/**
 * Something costly that is made once for each exercise. Several courses may use one id, and an edit leaves an old version
 * behind, so each id keeps the versions that were used last.
 */
final class ExerciseVersions<T> {
    static final int MOST = 24;

    private final Function<Exercise, T> maker;

    /** By id, the least recently used first. */
    private final Map<String, List<Slot<T>>> slots = new ConcurrentHashMap<>();

    ExerciseVersions(Function<Exercise, T> maker) {
        this.maker = maker;
    }

    /** Making may run the reference for many seconds, so it holds up no other exercise. A failure is not kept. */
    T of(Exercise exercise) {
        AtomicReference<T> value = slot(exercise).value();
        synchronized (value) {
            T known = value.get();
            if (known == null) {
                // It is made for everybody, so its time is no demand of the work that first needs it.
                known = TurnAllowance.unlimited()
                        .spendOn(() -> maker.apply(exercise))
                        .orElseThrow();
                value.set(known);
            }
            return known;
        }
    }

    boolean knows(String id) {
        return slots.containsKey(id);
    }

    private Slot<T> slot(Exercise exercise) {
        List<Slot<T>> versions = slots.computeIfAbsent(exercise.id(), id -> new ArrayList<>());
        synchronized (versions) {
            int index = versions.size() - 1;
            while (index >= 0 && !versions.get(index).exercise().equals(exercise)) {
                index--;
            }
            Slot<T> slot = index < 0 ? new Slot<>(exercise, new AtomicReference<>()) : versions.remove(index);
            versions.add(slot);
            if (versions.size() > MOST) {
                versions.remove(0);
            }
            return slot;
        }
    }

    private record Slot<T>(Exercise exercise, AtomicReference<T> value) {}
}
