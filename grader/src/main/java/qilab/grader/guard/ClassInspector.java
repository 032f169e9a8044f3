package qilab.grader.guard;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import qilab.grader.course.Permission;

/** Inspects the classes of one submission, or of the open libraries, one at a time, and collects what it finds. */
final class ClassInspector {
    /** javac writes it to read serialized lambdas. Nothing allowed can call it. */
    private static final String DESERIALIZER =
            JvmMember.key("$deserializeLambda$", "(Ljava/lang/invoke/SerializedLambda;)Ljava/lang/Object;");

    /** The worker asks every thread these from a thread of its own, on which no code of a submission may run. */
    private static final Set<String> ASKED_OF_THREADS = Set.of(
            JvmMember.key("getState", "()Ljava/lang/Thread$State;"),
            JvmMember.key("getStackTrace", "()[Ljava/lang/StackTraceElement;"));

    private final AllowList list;
    private final Set<Permission> allowed;
    private final ClassHierarchy hierarchy;
    private final ReferenceJudge references;
    private final InstructionJudge instructions;
    private final SupertypeFilter supertypes;
    private final List<Violation> fatal = new ArrayList<>();
    private final List<Violation> violations = new ArrayList<>();
    private final Map<String, ClassChanges> verdicts = new HashMap<>();

    /** @param libraries classes that have been made safe, and that these may use as their own */
    ClassInspector(
            AllowList list,
            Set<Permission> allowed,
            Map<String, ClassOutline> inspected,
            Map<String, ClassOutline> libraries) {
        this(list, allowed, inspected, libraries, JdkClasses.REVIEWED, JdkClasses.RUNNING);
    }

    ClassInspector(
            AllowList list,
            Set<Permission> allowed,
            Map<String, ClassOutline> inspected,
            Map<String, ClassOutline> libraries,
            JdkClasses reviewed,
            JdkClasses running) {
        this.list = list;
        this.allowed = allowed;
        Map<String, ClassOutline> own = new HashMap<>(libraries);
        own.putAll(inspected);
        hierarchy = new ClassHierarchy(own, reviewed);
        references = new ReferenceJudge(list, hierarchy, new ClassHierarchy(own, running));
        instructions = new InstructionJudge(references);
        supertypes = new SupertypeFilter(list, hierarchy, inspected.keySet());
    }

    List<Violation> fatal() {
        return fatal;
    }

    List<Violation> violations() {
        return violations;
    }

    ClassConfiner confiner() {
        return new ClassConfiner(list, verdicts, references.detours(), violations);
    }

    ClassHierarchy hierarchy() {
        return hierarchy;
    }

    void inspectAll(List<ClassNode> types, OpenLibraries libraries) {
        for (ClassNode type : types) {
            if (libraries.claim(type.name)) {
                reject(type, ForbiddenUse.ofPackage(type.name));
            } else {
                inspect(type);
            }
        }
    }

    private void reject(ClassNode type, ForbiddenUse reason) {
        fatal.add(violation(type, firstLine(type), reason));
    }

    /** Why no changes to its methods could make a class safe. */
    @Nullable
    ForbiddenUse judgeWhole(ClassNode type) {
        ForbiddenUse unsafe = judgeAncestry(type.name);
        // A lambda could implement an interface, and has no constructor to refuse.
        return unsafe == null && (type.access & Opcodes.ACC_INTERFACE) != 0
                ? references.judgeInherited(type.name)
                : unsafe;
    }

    void inspect(ClassNode type) {
        ForbiddenUse unsafe = judgeWhole(type);
        if (unsafe != null) {
            reject(type, unsafe);
            return;
        }
        Map<String, Integer> refused = new HashMap<>();
        ForbiddenUse inherited = references.judgeInherited(type.name);
        Set<String> dropped = dropped(type);
        for (MethodNode method : type.methods) {
            String key = JvmMember.key(method.name, method.desc);
            Violation violation = dropped.contains(key) ? null : inspect(type, method, inherited);
            if (violation != null) {
                refused.put(key, violations.size());
                violations.add(violation);
            }
        }
        verdicts.put(
                type.name,
                new ClassChanges(
                        supertypes.superclass(type.name), supertypes.interfaces(type.interfaces), refused, dropped));
    }

    /** For a library, whose methods often have a refused branch that is seldom taken: only that instruction throws. */
    void inspectLibrary(ClassNode type) {
        ForbiddenUse inherited = references.judgeInherited(type.name);
        for (MethodNode method : type.methods) {
            if ((method.access & Opcodes.ACC_NATIVE) != 0) {
                LibraryRefusals.replaceBody(method, ForbiddenUse.ofNativeMethod(method.name));
            } else if (method.instructions.size() > 0) {
                ForbiddenUse whole = judgeBeyondCode(type, method, inherited);
                boolean losesSuperclass = !supertypes.superclass(type.name).equals(type.superName);
                if (whole == null && losesSuperclass && method.name.equals(JvmMember.CONSTRUCTOR)) {
                    whole = ForbiddenUse.ofSupertype(type.superName);
                }
                if (whole != null) {
                    LibraryRefusals.replaceBody(method, whole);
                } else {
                    LibraryRefusals.precede(method, instructions);
                }
            }
        }
        verdicts.put(
                type.name,
                new ClassChanges(
                        supertypes.superclass(type.name),
                        supertypes.interfaces(type.interfaces),
                        Map.of(),
                        dropped(type)));
    }

    private Set<String> dropped(ClassNode type) {
        Set<String> dropped = new HashSet<>(Set.of(DESERIALIZER));
        if (hierarchy.lineage(type.name).containsKey("java/lang/Thread")) {
            dropped.addAll(ASKED_OF_THREADS);
        }
        return dropped;
    }

    private @Nullable ForbiddenUse judgeAncestry(String type) {
        if (ReservedPackages.hold(type)) {
            return ForbiddenUse.ofPackage(type);
        }
        Map<String, ClassOutline> lineage = hierarchy.lineage(type);
        if (!lineage.containsKey("java/lang/Object")) {
            return ForbiddenUse.ofUnreadable(type);
        }
        for (String ancestor : lineage.keySet()) {
            if (ancestor.equals("java/lang/ClassLoader") || !list.allowsSubtypes(ancestor)) {
                return ForbiddenUse.ofSupertype(ancestor);
            }
        }
        return null;
    }

    private @Nullable Violation inspect(ClassNode type, MethodNode method, @Nullable ForbiddenUse inherited) {
        if ((method.access & Opcodes.ACC_NATIVE) != 0) {
            return violation(type, 0, ForbiddenUse.ofNativeMethod(method.name));
        }
        if (method.instructions.size() == 0) {
            return null;
        }
        Violation violation = inspectCode(type, method);
        if (violation != null) {
            return violation;
        }
        ForbiddenUse refusal = judgeBeyondCode(type, method, inherited);
        return refusal == null ? null : violation(type, method, firstLine(method), refusal);
    }

    private @Nullable ForbiddenUse judgeBeyondCode(
            ClassNode type, MethodNode method, @Nullable ForbiddenUse inherited) {
        ForbiddenUse refusal = inherited != null && method.name.equals(JvmMember.CONSTRUCTOR)
                ? inherited
                : supertypes.judge(type.name, method);
        for (TryCatchBlockNode handler : method.tryCatchBlocks) {
            if (refusal == null && handler.type != null) {
                refusal = references.judgeCaught(handler.type);
            }
        }
        return refusal;
    }

    /** The first instruction that is refused. */
    private @Nullable Violation inspectCode(ClassNode type, MethodNode method) {
        int line = 0;
        for (AbstractInsnNode instruction : method.instructions) {
            if (instruction instanceof LineNumberNode number) {
                line = number.line;
            }
            ForbiddenUse refusal = instructions.judge(instruction);
            if (refusal != null) {
                boolean unwritten = callsSuper(type, method, instruction)
                        && ForbiddenKind.of(type.superName) != ForbiddenKind.OTHER;
                return violation(type, method, line, unwritten ? ForbiddenUse.ofSupertype(type.superName) : refusal);
            }
        }
        return null;
    }

    private static boolean callsSuper(ClassNode type, MethodNode method, AbstractInsnNode instruction) {
        return method.name.equals(JvmMember.CONSTRUCTOR)
                && instruction instanceof MethodInsnNode call
                && call.name.equals(JvmMember.CONSTRUCTOR)
                && call.owner.equals(type.superName);
    }

    private Violation violation(ClassNode type, MethodNode method, int line, ForbiddenUse refusal) {
        ForbiddenUse worded = refusal.despite(allowed);
        return violation(type, line, method.name.equals("<clinit>") ? worded.inStaticInitialiser() : worded);
    }

    private static Violation violation(ClassNode type, int line, ForbiddenUse refusal) {
        return refusal.at(type.sourceFile != null ? type.sourceFile : type.name + ".java", line);
    }

    /** A class has no line of its own, but its default constructor has the line of its header. */
    static int firstLine(ClassNode type) {
        return type.methods.stream()
                .mapToInt(ClassInspector::firstLine)
                .filter(line -> line > 0)
                .min()
                .orElse(0);
    }

    static int firstLine(MethodNode method) {
        for (AbstractInsnNode instruction : method.instructions) {
            if (instruction instanceof LineNumberNode number) {
                return number.line;
            }
        }
        return 0;
    }
}
