package qilab.grader.guard;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.tree.ClassNode;
import qilab.grader.course.Environment;

/**
 * A student's own tests, after the guard. They may use what an answer may, and the plain parts of JUnit and AssertJ. A
 * refused test is no longer one for JUnit.
 *
 * @param classes by binary name; none if one of them cannot be made safe
 */
public record GuardedTests(Map<String, byte[]> classes, List<Violation> violations) {
    private static final JdkClasses REVIEWED = JdkClasses.REVIEWED.withTestLibraries();
    private static final JdkClasses RUNNING = JdkClasses.RUNNING.withTestLibraries();

    /**
     * @param tests as javac wrote them, by binary name
     * @param program likewise, the classes that they test, which are guarded apart
     */
    public static GuardedTests of(Map<String, byte[]> tests, Map<String, byte[]> program, Environment environment) {
        BytecodeGuard guard = new BytecodeGuard(environment);
        AllowList list = guard.list(environment.allow(), AllowList.STUDENT_TESTS);
        OpenLibraries libraries = guard.libraries();
        List<ClassNode> nodes = read(tests);
        Map<String, ClassOutline> own = ClassOutline.byName(nodes);
        Map<String, ClassOutline> usable = new HashMap<>(libraries.outlines());
        usable.putAll(ClassOutline.byName(read(program)));

        ClassInspector inspector = new ClassInspector(list, environment.allow(), own, usable, REVIEWED, RUNNING);
        inspector.inspectAll(nodes, libraries);
        if (!inspector.fatal().isEmpty()) {
            return new GuardedTests(Map.of(), inspector.fatal());
        }
        List<Violation> violations = new ArrayList<>(inspector.violations());
        TestAnnotations annotations = new TestAnnotations(list, inspector.hierarchy(), nodes);
        ClassConfiner confiner = inspector.confiner();
        Map<String, byte[]> classes = new TreeMap<>();
        for (ClassNode node : nodes) {
            violations.addAll(annotations.screen(node));
            classes.put(node.name.replace('/', '.'), confiner.confine(node, new ClassWriter(ClassWriter.COMPUTE_MAXS)));
        }
        return new GuardedTests(classes, violations);
    }

    private static List<ClassNode> read(Map<String, byte[]> classes) {
        return new TreeMap<>(classes)
                .values().stream()
                        .map(file -> Objects.requireNonNull(BytecodeGuard.read(file)))
                        .toList();
    }
}
