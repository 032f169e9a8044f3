package qilab.grader.studenttests;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** The methods of a student's test classes that may be tests, by the ids that a worker gives them. */
final class TestMethods {
    private static final String MARKS_A_TEST = "Lorg/junit/.*Test(Factory)?;";
    private static final Set<String> AFTER_EACH = Set.of("Lorg/junit/jupiter/api/AfterEach;", "Lorg/junit/After;");

    private final Map<String, ClassNode> classes = new HashMap<>();
    /** By name and descriptor, since a call may reach any class's version. */
    private final Map<String, List<MethodNode>> bySignature = new HashMap<>();
    /** Each test with what runs after it. */
    private final Map<String, List<MethodNode>> byId = new HashMap<>();

    /** By a field's name, whether all that is ever stored there comes straight from a constructor. */
    private final Map<String, Boolean> newObjectsOnly = new HashMap<>();

    private final Map<MethodNode, Boolean> asserting = new HashMap<>();

    /** @param compiled as javac wrote them */
    TestMethods(Map<String, byte[]> compiled) {
        for (byte[] bytes : compiled.values()) {
            ClassNode type = new ClassNode();
            new ClassReader(bytes).accept(type, ClassReader.SKIP_DEBUG);
            classes.put(type.name, type);
            for (MethodNode method : type.methods) {
                listIn(bySignature, method.name + method.desc).add(method);
                method.instructions.forEach(this::noteStore);
            }
        }
        for (ClassNode type : classes.values()) {
            List<MethodNode> annotated = lineage(type)
                    .flatMap(ancestor -> ancestor.methods.stream())
                    .filter(method -> method.visibleAnnotations != null)
                    .toList();
            List<MethodNode> after = annotated.stream()
                    .filter(method -> annotations(method).anyMatch(found -> AFTER_EACH.contains(found.desc)))
                    .toList();
            for (MethodNode method : annotated) {
                List<MethodNode> parts = listIn(byId, idOf(type, method));
                parts.add(method);
                parts.addAll(after);
            }
        }
    }

    Set<String> ids() {
        return byId.keySet();
    }

    /** The methods that are marked as tests, and whose names end none of these ids. A subclass runs them under its own. */
    List<String> markedBesides(Set<String> ids) {
        return classes.values().stream()
                .flatMap(type -> type.methods.stream()
                        .filter(method -> annotations(method).anyMatch(found -> found.desc.matches(MARKS_A_TEST)))
                        .filter(method -> ids.stream().noneMatch(id -> id.endsWith("." + method.name)))
                        .map(method -> idOf(type, method)))
                .toList();
    }

    /** Whether the test, or what it calls among the tests' classes, has an assertion whose outcome is not fixed. */
    boolean assertsSomething(String id) {
        Deque<MethodNode> waiting = new ArrayDeque<>(byId.getOrDefault(id, List.of()));
        Set<MethodNode> seen = new HashSet<>(waiting);
        while (!waiting.isEmpty()) {
            MethodNode method = waiting.remove();
            if (asserting.computeIfAbsent(method, this::assertsItself)) {
                return true;
            }
            Stream.of(method.instructions.toArray())
                    .flatMap(this::reachedBy)
                    .filter(seen::add)
                    .forEach(waiting::add);
        }
        return false;
    }

    private static String idOf(ClassNode type, MethodNode method) {
        return type.name.replaceFirst(".*/", "").replace('$', '.') + "." + method.name;
    }

    private void noteStore(AbstractInsnNode instruction) {
        if (instruction instanceof FieldInsnNode store
                && (store.getOpcode() == Opcodes.PUTFIELD || store.getOpcode() == Opcodes.PUTSTATIC)) {
            boolean isNew = store.getPrevious() instanceof MethodInsnNode call && call.name.equals("<init>");
            newObjectsOnly.merge(store.name, isNew, Boolean::logicalAnd);
        }
    }

    private boolean assertsItself(MethodNode method) {
        return annotations(method)
                        .filter(found -> found.desc.equals("Lorg/junit/Test;"))
                        .anyMatch(found -> found.values != null && found.values.contains("expected"))
                || RealAssertions.areIn(
                        method, call -> reachedBy(call).findAny().isPresent(), this::onlyHoldsNewObjects);
    }

    /** As the field does that a set-up fills with the object to be tested. */
    private boolean onlyHoldsNewObjects(FieldInsnNode field) {
        return classes.containsKey(field.owner) && newObjectsOnly.getOrDefault(field.name, false);
    }

    private Stream<MethodNode> reachedBy(AbstractInsnNode instruction) {
        if (instruction instanceof MethodInsnNode call) {
            ClassNode owner = classes.get(call.owner);
            boolean makesALocalClass = owner != null && owner.outerClass != null && call.name.equals("<init>");
            return makesALocalClass
                    ? Objects.requireNonNull(owner).methods.stream()
                    : versions(call.owner, call.name, call.desc);
        }
        return instruction instanceof InvokeDynamicInsnNode site
                ? Stream.of(site.bsmArgs)
                        .filter(Handle.class::isInstance)
                        .map(Handle.class::cast)
                        .flatMap(target -> versions(target.getOwner(), target.getName(), target.getDesc()))
                : Stream.empty();
    }

    /** A method with a body that the named class declares, or else any that may stand for it. */
    private Stream<MethodNode> versions(String owner, String name, String descriptor) {
        ClassNode type = classes.get(owner);
        if (type == null) {
            return Stream.empty();
        }
        List<MethodNode> all = bySignature.getOrDefault(name + descriptor, List.of());
        List<MethodNode> declared = all.stream()
                .filter(method -> method.instructions.size() > 0 && type.methods.contains(method))
                .toList();
        return (declared.isEmpty() ? all : declared).stream();
    }

    private Stream<ClassNode> lineage(ClassNode type) {
        List<ClassNode> all = new ArrayList<>(List.of(type));
        for (int i = 0; i < all.size(); i++) {
            Stream.concat(Stream.of(all.get(i).superName), all.get(i).interfaces.stream())
                    .map(classes::get)
                    .filter(parent -> parent != null && !all.contains(parent))
                    .forEach(all::add);
        }
        return all.stream();
    }

    private static Stream<AnnotationNode> annotations(MethodNode method) {
        return Stream.ofNullable(method.visibleAnnotations).flatMap(List::stream);
    }

    private static List<MethodNode> listIn(Map<String, List<MethodNode>> lists, String key) {
        return lists.computeIfAbsent(key, first -> new ArrayList<>());
    }
}
