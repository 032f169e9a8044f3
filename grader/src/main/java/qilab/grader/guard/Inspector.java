package qilab.grader.guard;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;

/** Inspects the classes of one submission, one at a time, and collects what it finds. */
final class Inspector {
    private final AllowList list;
    private final Hierarchy hierarchy;
    private final References references;
    private final Instructions instructions;
    private final Supertypes supertypes;
    private final List<Violation> fatal = new ArrayList<>();
    private final List<Violation> violations = new ArrayList<>();
    private final Map<String, Verdict> verdicts = new HashMap<>();

    Inspector(AllowList list, Map<String, Shape> own) {
        this.list = list;
        hierarchy = new Hierarchy(own, Jdk.JAVA_17);
        references = new References(list, hierarchy, new Hierarchy(own, Jdk.RUNNING));
        instructions = new Instructions(references);
        supertypes = new Supertypes(list, hierarchy, own.keySet());
    }

    Inspection result() {
        return new Inspection(fatal, violations, new Confiner(list, verdicts, references.detours(), violations));
    }

    void inspect(ClassNode type) {
        Refusal unsafe = judgeAncestry(type.name);
        if (unsafe != null) {
            fatal.add(violation(type, firstLine(type), unsafe));
            return;
        }
        Map<String, Integer> refused = new HashMap<>();
        Refusal inherited = references.judgeInherited(type.name);
        if (inherited != null && (type.access & Opcodes.ACC_INTERFACE) != 0) {
            // A lambda could implement it, and has no constructor to refuse.
            fatal.add(violation(type, firstLine(type), inherited));
        }
        for (MethodNode method : type.methods) {
            Violation violation = inspect(type, method, inherited);
            if (violation != null) {
                refused.put(Member.key(method.name, method.desc), violations.size());
                violations.add(violation);
            }
        }
        verdicts.put(
                type.name,
                new Verdict(supertypes.superclass(type.name), supertypes.interfaces(type.interfaces), refused));
    }

    private @Nullable Refusal judgeAncestry(String type) {
        if (type.indexOf('/') >= 0) {
            return Refusal.ofPackage(type);
        }
        Map<String, Shape> lineage = hierarchy.lineage(type);
        if (!lineage.containsKey("java/lang/Object")) {
            return Refusal.ofUnreadable(type);
        }
        for (String ancestor : lineage.keySet()) {
            if (ancestor.equals("java/lang/ClassLoader") || !list.allowsSubtypes(ancestor)) {
                return Refusal.ofSupertype(ancestor);
            }
        }
        return null;
    }

    private @Nullable Violation inspect(ClassNode type, MethodNode method, @Nullable Refusal inherited) {
        if ((method.access & Opcodes.ACC_NATIVE) != 0) {
            return violation(type, 0, Refusal.ofNativeMethod(method.name));
        }
        if (method.instructions.size() == 0 || Confiner.drops(method.name, method.desc)) {
            return null;
        }
        Violation violation = inspectCode(type, method);
        if (violation != null) {
            return violation;
        }
        Refusal refusal = inherited != null && method.name.equals(Member.CONSTRUCTOR)
                ? inherited
                : supertypes.judge(type.name, method);
        for (TryCatchBlockNode handler : method.tryCatchBlocks) {
            if (refusal == null && handler.type != null) {
                refusal = references.judgeCaught(handler.type);
            }
        }
        return refusal == null ? null : violation(type, method, firstLine(method), refusal);
    }

    /** The first instruction that is refused. */
    private @Nullable Violation inspectCode(ClassNode type, MethodNode method) {
        int line = 0;
        for (AbstractInsnNode instruction : method.instructions) {
            if (instruction instanceof LineNumberNode number) {
                line = number.line;
            }
            Refusal refusal = instructions.judge(instruction);
            if (refusal != null) {
                boolean unwritten = callsSuper(type, method, instruction) && Kind.of(type.superName) != Kind.OTHER;
                return violation(type, method, line, unwritten ? Refusal.ofSupertype(type.superName) : refusal);
            }
        }
        return null;
    }

    private static boolean callsSuper(ClassNode type, MethodNode method, AbstractInsnNode instruction) {
        return method.name.equals(Member.CONSTRUCTOR)
                && instruction instanceof MethodInsnNode call
                && call.name.equals(Member.CONSTRUCTOR)
                && call.owner.equals(type.superName);
    }

    private static Violation violation(ClassNode type, MethodNode method, int line, Refusal refusal) {
        return violation(type, line, method.name.equals("<clinit>") ? refusal.inStaticInitialiser() : refusal);
    }

    private static Violation violation(ClassNode type, int line, Refusal refusal) {
        return refusal.at(type.sourceFile != null ? type.sourceFile : type.name + ".java", line);
    }

    /** A class has no line of its own, but its default constructor has the line of its header. */
    private static int firstLine(ClassNode type) {
        return type.methods.stream()
                .mapToInt(Inspector::firstLine)
                .filter(line -> line > 0)
                .min()
                .orElse(0);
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
