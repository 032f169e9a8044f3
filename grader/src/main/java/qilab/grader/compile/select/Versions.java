package qilab.grader.compile.select;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import qilab.grader.feedback.Text;

/** Chooses among the files that declare a class which the answer needs, and says so whenever they differ. */
final class Versions {
    private final Skeleton skeleton;
    private final Map<List<TopClass>, TopClass> chosen = new HashMap<>();
    private final List<Text> notes = new ArrayList<>();

    Versions(Skeleton skeleton) {
        this.skeleton = skeleton;
    }

    /**
     * The one in the folder nearest to the first file that asks.
     *
     * @throws Unusable if different ones are equally near
     */
    TopClass nearest(SourceFile from, List<TopClass> candidates) {
        return candidates.size() == 1
                ? candidates.get(0)
                : chosen.computeIfAbsent(candidates, all -> choose(from, all));
    }

    List<Text> notes() {
        return notes;
    }

    private TopClass choose(SourceFile from, List<TopClass> candidates) {
        Comparator<TopClass> nearness = Comparator.<TopClass>comparingInt(type -> -sharedFolders(from, type.file()))
                .thenComparingInt(type -> type.file().folders().size());
        List<TopClass> edited = skeleton.workedOn(candidates);
        TopClass best = Collections.min(edited, nearness);
        List<TopClass> others = candidates.stream()
                .filter(type -> !type.file().code().equals(best.file().code()))
                .toList();
        if (others.stream().anyMatch(type -> edited.contains(type) && nearness.compare(type, best) == 0)) {
            throw new Unusable(Wording.rivals(best.name(), edited));
        }
        if (!others.isEmpty()) {
            notes.add(Wording.otherVersions(best, others));
        }
        return best;
    }

    private static int sharedFolders(SourceFile one, SourceFile other) {
        List<String> these = one.folders();
        List<String> those = other.folders();
        int shared = 0;
        while (shared < Math.min(these.size(), those.size())
                && these.get(shared).equals(those.get(shared))) {
            shared++;
        }
        return shared;
    }
}
