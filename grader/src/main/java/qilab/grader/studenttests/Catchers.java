package qilab.grader.studenttests;

import java.util.HashSet;
import java.util.Set;

/**
 * The tests that catch one fault, over several rounds. A test that has once run on the fault without catching it never
 * counts. One that a round did not reach, since an earlier test ran out of time, keeps its chance.
 */
final class Catchers {
    private final Set<String> disproved = new HashSet<>();
    private Set<String> latest;

    /** @param candidates those that pass on the reference */
    Catchers(Set<String> candidates) {
        this.latest = new HashSet<>(candidates);
    }

    /** Those that caught it in the latest round, and in every other that ran them. */
    Set<String> ids() {
        return Set.copyOf(latest);
    }

    boolean isDisproved(String id) {
        return disproved.contains(id);
    }

    /** Whether this round has the same catchers as the one before. */
    boolean addRound(Set<String> ran, Set<String> catching) {
        ran.stream().filter(id -> !catching.contains(id)).forEach(disproved::add);
        Set<String> before = latest;
        latest = new HashSet<>(catching);
        latest.removeAll(disproved);
        return latest.equals(before);
    }

    void keepOnly(Set<String> ids) {
        latest.retainAll(ids);
    }
}
