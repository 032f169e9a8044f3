package qilab.grader.guard;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import qilab.grader.course.Environment;
import qilab.grader.course.Permission;

/** Decides what of a submission may run. Thread-safe; all instances share the list and what is known of the JDK. */
public final class BytecodeGuard {
    /** Nearly every submission uses these. */
    private static final List<String> COMMON =
            List.of("java/lang/String", "java/lang/StringBuilder", "java/io/PrintStream", "java/util/Random");

    private final Environment environment;

    /** For an exercise that allows nothing more and has no libraries. */
    public BytecodeGuard() {
        this(Environment.PLAIN);
    }

    public BytecodeGuard(Environment environment) {
        this.environment = environment;
    }

    /** Rewrites trusted tests so that they share the submission's clock, seeds and properties. Nothing is refused. */
    public static Map<String, byte[]> inSameWorld(Map<String, byte[]> testClasses) {
        return SharedWorld.rewrite(testClasses);
    }

    /**
     * Does ahead of time most of the work of a JVM's first inspection: loading ASM and reading the list and the JDK.
     * It is optional, and meant for another thread while the first submission is being compiled.
     */
    public static void warmUp() {
        COMMON.forEach(JdkClasses.REVIEWED::find);
        ClassWriter type = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        type.visit(Opcodes.V17, Opcodes.ACC_PUBLIC, "WarmUp", null, "java/lang/Object", null);
        MethodVisitor code = type.visitMethod(Opcodes.ACC_STATIC, "run", "()J", null, null);
        code.visitMethodInsn(Opcodes.INVOKESTATIC, "java/lang/System", "nanoTime", "()J", false);
        code.visitInsn(Opcodes.LRETURN);
        code.visitMaxs(0, 0);
        Map<String, byte[]> classes = Map.of("WarmUp", type.toByteArray());
        new BytecodeGuard().inspect(classes).confine(classes);
    }

    /**
     * Judges classes without loading them. What cannot be read or resolved is refused.
     *
     * @param classes all the class files that the worker will get, by binary name
     * @throws UncheckedIOException if the JDK's own files cannot be read, which is no fault of the submission
     */
    public Inspection inspect(Map<String, byte[]> classes) {
        List<ClassNode> nodes = new ArrayList<>();
        for (Map.Entry<String, byte[]> file : new TreeMap<>(classes).entrySet()) {
            ClassNode node = read(file.getValue());
            if (node == null || !file.getKey().replace('.', '/').equals(node.name)) {
                return unreadable(file.getKey());
            }
            nodes.add(node);
        }
        OpenLibraries libraries = libraries();
        ClassInspector inspector = inspect(nodes, environment.allow(), libraries);
        return new Inspection(
                inspector.fatal(),
                inspector.violations(),
                inspector.confiner(),
                libraries.classes(),
                () -> needs(classes, libraries));
    }

    private ClassInspector inspect(List<ClassNode> nodes, Set<Permission> allowed, OpenLibraries libraries) {
        ClassInspector inspector =
                new ClassInspector(list(allowed), allowed, ClassOutline.byName(nodes), libraries.outlines());
        inspector.inspectAll(nodes, libraries);
        return inspector;
    }

    OpenLibraries libraries() {
        return environment.libraries().isEmpty()
                ? OpenLibraries.NONE
                : OpenLibraries.of(environment.libraries(), list(environment.allow(), "library"));
    }

    /** A permission is needed if, with all the others given, more is refused without it. */
    private Set<Permission> needs(Map<String, byte[]> classes, OpenLibraries libraries) {
        List<ClassNode> nodes =
                classes.values().stream().map(BytecodeGuard::read).toList();
        ClassInspector withAll = inspect(nodes, EnumSet.allOf(Permission.class), libraries);
        Set<Permission> needs = EnumSet.noneOf(Permission.class);
        for (Permission permission : Permission.values()) {
            ClassInspector without = inspect(nodes, EnumSet.complementOf(EnumSet.of(permission)), libraries);
            if (!environment.allows(permission)
                    && (without.violations().size() > withAll.violations().size()
                            || without.fatal().size() > withAll.fatal().size())) {
                needs.add(permission);
            }
        }
        return needs;
    }

    AllowList list(Set<Permission> allowed, String... more) {
        Set<String> conditions = new HashSet<>(List.of(more));
        for (Permission permission : allowed) {
            conditions.add(permission.id());
        }
        if (!environment.resources().isEmpty()) {
            conditions.add("resources");
        }
        return AllowList.builtIn(conditions);
    }

    static @Nullable ClassNode read(byte[] file) {
        try {
            ClassNode node = new ClassNode();
            new ClassReader(file).accept(node, 0);
            return node;
        } catch (RuntimeException | StackOverflowError malformed) {
            // ASM checks little, and meets a damaged class file with whatever exception comes first.
            return null;
        }
    }

    private static Inspection unreadable(String name) {
        Violation violation = ForbiddenUse.ofUnreadable(name).at(name + ".java", 0);
        ClassConfiner none = new ClassConfiner(AllowList.builtIn(Set.of()), Map.of(), Map.of(), List.of());
        return new Inspection(List.of(violation), List.of(), none, Map.of(), Set::of);
    }
}
