package qilab.grader.guard;

import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;

/** Decides what of a submission may run. Thread-safe; what it learns about the JDK is shared by all instances. */
public final class Guard {
    private final AllowList list = AllowList.builtIn();

    /**
     * Judges classes without loading them. What cannot be read or resolved is refused.
     *
     * @param classes all the class files that the worker will get, by binary name
     * @throws UncheckedIOException if the JDK's own files cannot be read, which is no fault of the submission
     */
    public Inspection inspect(Map<String, byte[]> classes) {
        List<ClassNode> nodes = new ArrayList<>();
        Map<String, Shape> shapes = new HashMap<>();
        for (Map.Entry<String, byte[]> file : new TreeMap<>(classes).entrySet()) {
            ClassNode node = read(file.getValue());
            if (node == null || !file.getKey().replace('.', '/').equals(node.name)) {
                return unreadable(file.getKey());
            }
            nodes.add(node);
            shapes.put(node.name, Shape.of(node));
        }
        Inspector inspector = new Inspector(list, shapes);
        for (ClassNode node : nodes) {
            inspector.inspect(node);
        }
        return inspector.result();
    }

    private static @Nullable ClassNode read(byte[] file) {
        try {
            ClassNode node = new ClassNode();
            new ClassReader(file).accept(node, 0);
            return node;
        } catch (RuntimeException | StackOverflowError malformed) {
            // ASM checks little, and meets a damaged class file with whatever exception comes first.
            return null;
        }
    }

    private Inspection unreadable(String name) {
        Violation violation = Refusal.ofUnreadable(name).at(name + ".java", 0);
        return new Inspection(List.of(violation), List.of(), new Confiner(list, Map.of(), Map.of(), List.of()));
    }
}
