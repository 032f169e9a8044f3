package qilab.grader.batch;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import qilab.grader.feedback.Source;

/** Older versions of Moodle give a group's hand-in once for each member, as {@code Group A-Ming Wang_70412}. */
final class GroupFolders {
    private GroupFolders() {}

    /**
     * One member of each group, if the whole download is one of groups; else everybody. Given names have hyphens too, so
     * every name must start with a group whose folders all hold the same code, and most must share theirs with another.
     */
    static Map<String, Supplier<List<Source>>> oneOfEach(Map<String, Supplier<List<Source>>> code) {
        if (!code.keySet().stream().allMatch(student -> student.contains("-"))) {
            return code;
        }
        Map<String, Set<Integer>> versions = new HashMap<>();
        code.forEach((student, sources) -> {
            int version = sources.get().hashCode();
            starts(student)
                    .forEach(start -> versions.computeIfAbsent(start, any -> new HashSet<>())
                            .add(version));
        });
        Map<String, Integer> sizes = new HashMap<>();
        Map<String, Supplier<List<Source>>> firsts = new LinkedHashMap<>();
        for (Map.Entry<String, Supplier<List<Source>>> member : code.entrySet()) {
            Optional<String> group = starts(member.getKey()).stream()
                    .filter(start -> versions.getOrDefault(start, Set.of()).size() == 1)
                    .findFirst();
            if (group.isEmpty()) {
                return code;
            }
            if (sizes.merge(group.get(), 1, Integer::sum) == 1) {
                firsts.put(member.getKey(), member.getValue());
            }
        }
        long alone = sizes.values().stream().filter(size -> size == 1).count();
        return sizes.size() > 1 && 2 * alone < code.size() ? firsts : code;
    }

    /** What could be the group's name, shortest first. */
    private static List<String> starts(String student) {
        return IntStream.range(0, student.length())
                .filter(at -> student.charAt(at) == '-')
                .mapToObj(at -> student.substring(0, at))
                .toList();
    }
}
