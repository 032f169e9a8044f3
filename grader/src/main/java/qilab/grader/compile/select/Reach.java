package qilab.grader.compile.select;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import qilab.grader.feedback.Text;

/**
 * The files that one candidate for the answer needs, followed by the given ones.
 *
 * @param notes about the choices made on the way
 */
record Reach(TopClass answer, Map<SourceFile, Links> files, List<Text> notes) {

    static Reach of(TopClass answer, String className, Inventory inventory, Skeleton skeleton) {
        Versions versions = new Versions(skeleton);
        Names names = new Names(inventory, skeleton, className, answer, versions);
        Map<SourceFile, Links> files = new LinkedHashMap<>();
        Deque<SourceFile> waiting = new ArrayDeque<>(List.of(answer.file()));
        waiting.addAll(inventory.givenFiles());
        waiting.addAll(askedFor(className, answer, inventory, skeleton, versions));
        while (!waiting.isEmpty()) {
            SourceFile file = waiting.remove();
            if (!files.containsKey(file)) {
                Links links = Links.of(file, inventory, names);
                files.put(file, links);
                links.targets().forEach(type -> waiting.add(type.file()));
            }
        }
        return new Reach(answer, files, versions.notes());
    }

    /** The files of the skeleton's other classes, which checks may call even if the answer never names them. */
    private static List<SourceFile> askedFor(
            String className, TopClass answer, Inventory inventory, Skeleton skeleton, Versions versions) {
        return inventory.own().stream()
                .filter(type -> !type.file().equals(answer.file()))
                .map(TopClass::name)
                .distinct()
                .filter(name -> !name.equals(className) && skeleton.declares(name))
                .map(inventory::own)
                .filter(namesakes ->
                        namesakes.stream().noneMatch(type -> type.file().equals(answer.file())))
                .map(namesakes -> versions.nearest(answer.file(), namesakes).file())
                .toList();
    }

    /** Whether grading either would run the same code. */
    boolean isCopyOf(Reach other) {
        return answer.name().equals(other.answer.name()) && code().equals(other.code());
    }

    private Set<List<String>> code() {
        return files.keySet().stream().map(SourceFile::code).collect(Collectors.toSet());
    }
}
