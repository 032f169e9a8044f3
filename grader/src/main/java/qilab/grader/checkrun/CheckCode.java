package qilab.grader.checkrun;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import qilab.grader.check.Structure;
import qilab.grader.check.Student;
import qilab.grader.check.Thrown;
import qilab.grader.judge.MethodReach;
import qilab.grader.proxy.CheckTypes;

/** What the bytecode of an exercise's checks says about their intentions. */
final class CheckCode {
    private static final String READ_ONLY = Type.getInternalName(UnsupportedOperationException.class);

    /** The methods of {@link Structure} that need ArchUnit's model. */
    private static final Set<String> ON_THE_MODEL =
            Set.of("classes", "reachedFrom", "breaches", "assertCalls", "assertNeverCalls");

    private final MethodReach reach;
    private final Set<String> proxies;
    private final Set<CheckMethod> sharing;
    private final boolean usesClassModel;

    CheckCode(MethodReach reach, List<CheckMethod> checks, CheckTypes roles) {
        this.reach = reach;
        this.proxies = roles.types().stream()
                .filter(Class::isInterface)
                .map(Type::getInternalName)
                .collect(Collectors.toSet());
        this.sharing = checks.stream().filter(this::asksAboutSharing).collect(Collectors.toSet());
        this.usesClassModel = checks.stream()
                .flatMap(this::reachedBy)
                .flatMap(MethodReach::calls)
                .anyMatch(call ->
                        call.owner.equals(Type.getInternalName(Structure.class)) && ON_THE_MODEL.contains(call.name));
    }

    boolean usesClassModel() {
        return usesClassModel;
    }

    /** Whether a check asks what copies cannot show: if a result is read-only, or another object than the last. */
    boolean needsSharing(CheckMethod check) {
        return sharing.contains(check);
    }

    /**
     * Whether the student's exception passed a {@code catch} that was written for it. That can never catch it, as the
     * exception stays in the worker.
     */
    boolean triesToCatch(Thrown thrown) {
        // A method that is not written yet throws nothing that a check could have meant.
        return thrown.is(Throwable.class.getName())
                && Stream.of(thrown.getStackTrace())
                        .anyMatch(frame -> reach.methodsOf(frame.getClassName())
                                .filter(method -> method.name.equals(frame.getMethodName()))
                                .flatMap(method -> method.tryCatchBlocks.stream())
                                .filter(block -> block.type != null
                                        && !block.type.equals("java/lang/Throwable")
                                        && thrown.is(block.type.replace('/', '.')))
                                .anyMatch(block -> endsWithProxyCall(block, frame.getLineNumber())));
    }

    /** A block that goes on to parse a result may have its {@code catch} for that. */
    private boolean endsWithProxyCall(TryCatchBlockNode block, int line) {
        AbstractInsnNode before = block.start;
        while (before != null && !(before instanceof LineNumberNode)) {
            before = before.getPrevious();
        }
        int current = before instanceof LineNumberNode number ? number.line : 0;
        boolean covers = false;
        boolean last = false;
        boolean expectsIt = false;
        boolean indirect = false;
        for (AbstractInsnNode step = block.start; step != null && !step.equals(block.end); step = step.getNext()) {
            if (step instanceof LineNumberNode number) {
                current = number.line;
            } else if (step instanceof MethodInsnNode call) {
                covers |= current == line;
                last = isStudents(call) || (last && onlyJudges(call));
                indirect = mayBeStudents(call) || (indirect && onlyJudges(call));
                expectsIt |= indirect && call.name.equals("fail");
            }
        }
        return covers && (last || expectsIt);
    }

    private boolean isStudents(MethodInsnNode call) {
        return proxies.contains(call.owner) || call.owner.equals(Type.getInternalName(Student.class));
    }

    /** A call on an iterator, or of one of the checks' own helpers. */
    private boolean mayBeStudents(MethodInsnNode call) {
        return call.owner.matches("java/util/(List)?Iterator|java/util/(stream|function)/.*") || reach.has(call.owner);
    }

    private static boolean onlyJudges(MethodInsnNode call) {
        return call.owner.startsWith("org/junit/")
                || call.owner.startsWith("qilab/")
                || call.owner.endsWith("Error")
                || call.name.matches("valueOf|toString|format(ted)?");
    }

    private Stream<MethodNode> reachedBy(CheckMethod check) {
        return reach
                .from(reach.methodsOf(check.type().getName())
                        .filter(method -> method.name.equals(check.method().getName())))
                .stream();
    }

    private boolean asksAboutSharing(CheckMethod check) {
        return reachedBy(check)
                .anyMatch(method -> method.tryCatchBlocks.stream().anyMatch(block -> READ_ONLY.equals(block.type))
                        || MethodReach.calls(method).anyMatch(call -> call.name.equals("assertNotSame"))
                        || Stream.of(method.instructions.toArray())
                                .anyMatch(step -> step instanceof LdcInsnNode constant
                                        && constant.cst.equals(Type.getObjectType(READ_ONLY))));
    }
}
