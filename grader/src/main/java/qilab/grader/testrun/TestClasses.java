package qilab.grader.testrun;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InnerClassNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;
import qilab.grader.course.CourseFile;
import qilab.grader.course.TestSuite;
import qilab.grader.feedback.Source;
import qilab.grader.guard.BytecodeGuard;
import qilab.grader.guard.GuardedTests;
import qilab.grader.wire.TestFailure;

/**
 * Compiled tests, made ready for a worker.
 *
 * @param roots the classes in which JUnit is to look for tests
 * @param settings JUnit's configuration parameters
 * @param lines by its class's binary name, a dot and its name, the line where each method starts
 */
public record TestClasses(
        Map<String, byte[]> classes,
        List<String> roots,
        boolean withJunit4,
        Map<String, String> settings,
        Map<String, Integer> lines,
        List<CourseFile> resources) {
    /** A stack frame's file starts so if it is a test's. No file of a submission has a slash in that name. */
    static final String FOLDER = "tests/";

    private static final String STAND_INS = "qilab/grader/worker/hook/";
    private static final String RUN_WITH = "Lorg/junit/runner/RunWith;";

    /** For an author's tests, which are trusted. */
    static TestClasses of(Map<String, byte[]> compiled, TestSuite suite) {
        return prepared(BytecodeGuard.inSameWorld(compiled), suite);
    }

    /** For a student's own tests. */
    public static TestClasses of(GuardedTests guarded, List<Source> sources) {
        return prepared(guarded.classes(), new TestSuite(sources, List.of(), List.of(), List.of()));
    }

    private static TestClasses prepared(Map<String, byte[]> compiled, TestSuite suite) {
        Map<String, String> settings = settings(suite);
        Map<String, ClassNode> nodes = new TreeMap<>();
        compiled.forEach((name, bytes) -> {
            ClassNode node = new ClassNode();
            new ClassReader(bytes).accept(node, 0);
            nodes.put(name, node);
        });
        Map<String, byte[]> classes = new HashMap<>();
        Map<String, Integer> lines = new HashMap<>();
        TimeoutRewriter timeouts = new TimeoutRewriter(nodes, TimeoutRewriter.usualMillis(settings));
        nodes.forEach((name, node) -> {
            node.sourceFile = FOLDER + path(node, suite.sources());
            for (MethodNode method : node.methods) {
                lines.putIfAbsent(name + "." + method.name, firstLine(method));
                markUncompiled(method);
                keepOffTheWire(method);
                timeouts.rewrite(node, method);
            }
            ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
            node.accept(writer);
            classes.put(name, writer.toByteArray());
        });
        List<String> roots =
                nodes.keySet().stream().filter(name -> isRoot(name, nodes)).toList();
        boolean withJunit4 = compiled.values().stream()
                .map(bytes -> new String(bytes, StandardCharsets.ISO_8859_1))
                .anyMatch(text -> text.contains("Lorg/junit/Test;")
                        || text.contains(RUN_WITH)
                        || text.contains("junit/framework/"));
        return new TestClasses(classes, roots, withJunit4, settings, lines, suite.resources());
    }

    /** A suite would run its members a second time, and so would a class that its outer class's runner runs. */
    private static boolean isRoot(String name, Map<String, ClassNode> nodes) {
        ClassNode node = Objects.requireNonNull(nodes.get(name));
        if (runner(node).endsWith("/Suite") || (node.access & (Opcodes.ACC_ABSTRACT | Opcodes.ACC_SYNTHETIC)) != 0) {
            return runner(node).endsWith("/Enclosed");
        }
        for (InnerClassNode inner : node.innerClasses) {
            if (inner.name.equals(node.name)) {
                ClassNode outer = inner.outerName == null ? null : nodes.get(inner.outerName.replace('/', '.'));
                return (inner.access & Opcodes.ACC_STATIC) != 0
                        && outer != null
                        && runner(outer).isEmpty();
            }
        }
        return true;
    }

    private static String runner(ClassNode node) {
        return TimeoutRewriter.annotation(node.visibleAnnotations, RUN_WITH)
                .map(found -> ((Type) found.values.get(1)).getInternalName())
                .orElse("");
    }

    private static String path(ClassNode node, List<Source> sources) {
        String usual = node.name.substring(0, node.name.lastIndexOf('/') + 1) + node.sourceFile;
        return Stream.concat(
                        sources.stream().filter(source -> source.path().equals(usual)),
                        sources.stream().filter(source -> source.name().equals(node.sourceFile)))
                .map(Source::path)
                .findFirst()
                .orElse(usual);
    }

    /** The author's own, except that tests run one at a time, and that we watch their time-outs. */
    private static Map<String, String> settings(TestSuite suite) {
        Properties own = new Properties();
        try {
            for (CourseFile file : suite.resources()) {
                if (file.path().equals("junit-platform.properties")) {
                    own.load(new ByteArrayInputStream(file.bytes()));
                }
            }
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        Map<String, String> settings = new HashMap<>();
        own.stringPropertyNames().forEach(name -> settings.put(name, own.getProperty(name)));
        settings.put("junit.jupiter.execution.parallel.enabled", "false");
        settings.put("junit.vintage.execution.parallel.enabled", "false");
        settings.put("junit.jupiter.execution.timeout.mode", "disabled");
        settings.put("junit.platform.stacktrace.pruning.enabled", "false");
        return settings;
    }

    /** Tests restore {@code System.out} by opening {@code FileDescriptor.out} again, which in a worker carries the results. */
    private static void keepOffTheWire(MethodNode method) {
        for (AbstractInsnNode instruction : method.instructions) {
            if (instruction instanceof FieldInsnNode descriptor
                    && descriptor.owner.equals("java/io/FileDescriptor")
                    && descriptor.getNext() instanceof MethodInsnNode opening
                    && opening.owner.matches("java/io/File(In|Out)putStream")
                    && descriptor.getPrevious().getPrevious() instanceof TypeInsnNode made) {
                descriptor.owner = STAND_INS + "StandardStream";
                descriptor.desc = "L" + descriptor.owner + ";";
                made.desc = STAND_INS + (opening.owner.contains("Input") ? "PrivateFileInput" : "PrivateFileOutput");
                opening.owner = made.desc;
                opening.desc = "(" + descriptor.desc + ")V";
            }
        }
    }

    private static void markUncompiled(MethodNode method) {
        for (AbstractInsnNode instruction : method.instructions.toArray()) {
            if (instruction instanceof LdcInsnNode constant
                    && constant.cst instanceof String text
                    && text.matches(TestFailure.UNCOMPILED_PREFIX + "\\d+")) {
                method.instructions.insert(
                        constant,
                        new MethodInsnNode(
                                Opcodes.INVOKESTATIC,
                                TimeoutRewriter.HOOKS + "FailureCapture",
                                "reachedUncompiled",
                                "(Ljava/lang/String;)Ljava/lang/String;"));
            }
        }
    }

    private static int firstLine(MethodNode method) {
        for (AbstractInsnNode instruction : method.instructions) {
            if (instruction instanceof LineNumberNode number) {
                return number.line;
            }
        }
        return 0;
    }
}
