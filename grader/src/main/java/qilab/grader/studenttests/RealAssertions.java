package qilab.grader.studenttests;

import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.SourceInterpreter;
import org.objectweb.asm.tree.analysis.SourceValue;

/**
 * Follows the values in one method, to tell an assertion that can fail from one like {@code assertTrue(true)} or
 * {@code assertNotNull(new Cart())}.
 */
final class RealAssertions extends SourceInterpreter {
    /** The analysis keeps every variable for every instruction. A larger method gets the benefit of the doubt. */
    private static final long MOST_VALUES = 200_000;

    private static final Pattern OF_JUNIT = Pattern.compile("assert(?!All$)[A-Z].*");
    private static final Pattern OF_ASSERTJ = Pattern.compile(
            "(is|has|contains|does|starts|ends|matches|satisfies|all|any|none|are|have|returns|accepts|rejects).*|assertThatThrownBy");

    private static final String WRAPS_A_NUMBER = "(java/lang/.*\\.valueOf|org/assertj/.*\\.assertThat)\\(.\\).*";

    private final Predicate<MethodInsnNode> isOwn;
    private final Predicate<FieldInsnNode> isNeverNull;
    private boolean found;

    private RealAssertions(Predicate<MethodInsnNode> isOwn, Predicate<FieldInsnNode> isNeverNull) {
        super(Opcodes.ASM9);
        this.isOwn = isOwn;
        this.isNeverNull = isNeverNull;
    }

    /** @param isOwn whether a call goes to a method of the tests, whatever its name promises */
    static boolean areIn(MethodNode method, Predicate<MethodInsnNode> isOwn, Predicate<FieldInsnNode> isNeverNull) {
        if ((long) method.instructions.size() * (method.maxLocals + method.maxStack) > MOST_VALUES) {
            return true;
        }
        RealAssertions search = new RealAssertions(isOwn, isNeverNull);
        try {
            new Analyzer<>(search).analyze("Test", method);
        } catch (AnalyzerException e) {
            throw new IllegalStateException("javac wrote a method that cannot be followed: " + e.getMessage(), e);
        }
        return search.found;
    }

    @Override
    public SourceValue copyOperation(AbstractInsnNode instruction, SourceValue value) {
        return value;
    }

    /** Throwing a new exception is an assertion written by hand, and is what {@code assert} does. */
    @Override
    public SourceValue unaryOperation(AbstractInsnNode instruction, SourceValue value) {
        found |= instruction.getOpcode() == Opcodes.ATHROW && isMadeBy(value, Opcodes.NEW, Opcodes.NEW);
        return instruction.getOpcode() == Opcodes.CHECKCAST ? value : super.unaryOperation(instruction, value);
    }

    @Override
    public SourceValue naryOperation(AbstractInsnNode instruction, List<? extends SourceValue> arguments) {
        SourceValue result = super.naryOperation(instruction, arguments);
        if (!(instruction instanceof MethodInsnNode call) || isOwn.test(call)) {
            return result;
        }
        List<? extends SourceValue> compared = withoutMessage(call, arguments);
        boolean fixed = compared.stream().allMatch(RealAssertions::isConstant);
        boolean ofAssertJ = call.owner.startsWith("org/assertj/");
        found |= call.name.matches("fail|failBecause.*|shouldHaveThrown")
                || failsOutright(call, arguments)
                || (!fixed
                        && !alwaysHolds(call, compared)
                        && (ofAssertJ ? OF_ASSERTJ : OF_JUNIT)
                                .matcher(call.name)
                                .matches());
        boolean carries = !arguments.isEmpty()
                && (fixed
                        ? ofAssertJ || call.name.equals("valueOf")
                        : ofAssertJ && call.name.equals("assertThat") && isAnObject(arguments.get(0)));
        return carries ? new SourceValue(result.getSize(), arguments.get(0).insns) : result;
    }

    /** That a new object is not null, or that a number is itself. */
    private boolean alwaysHolds(MethodInsnNode call, List<? extends SourceValue> compared) {
        return switch (call.name) {
            case "assertNotNull", "isNotNull" -> compared.stream().allMatch(this::isAnObject);
            case "assertEquals" ->
                call.desc.matches("\\([IJD]{2}.*")
                        && comesFrom(compared.get(0), maker -> comesFrom(compared.get(1), maker::equals));
            default -> false;
        };
    }

    private boolean isAnObject(SourceValue value) {
        return comesFrom(
                value,
                maker -> maker.getOpcode() == Opcodes.NEW
                        || (maker instanceof FieldInsnNode field && isNeverNull.test(field))
                        || (maker instanceof MethodInsnNode call
                                && (call.owner + "." + call.name + call.desc).matches(WRAPS_A_NUMBER)));
    }

    /** Beginners write {@code assertTrue(false)} for {@code fail()}. */
    private static boolean failsOutright(MethodInsnNode call, List<? extends SourceValue> arguments) {
        int failing = call.name.equals("assertTrue") ? Opcodes.ICONST_0 : Opcodes.ICONST_1;
        return call.name.matches("assert(True|False)")
                && arguments.stream().anyMatch(value -> isMadeBy(value, failing, failing));
    }

    /** JUnit 4 takes it first, and JUnit 5 last. */
    private static List<? extends SourceValue> withoutMessage(
            MethodInsnNode call, List<? extends SourceValue> arguments) {
        Type[] types = Type.getArgumentTypes(call.desc);
        if (types.length < 2 || !call.owner.startsWith("org/junit/")) {
            return arguments;
        }
        boolean first = !call.owner.contains("jupiter");
        return types[first ? 0 : types.length - 1].getClassName().matches(".*\\.(String|Supplier)")
                ? arguments.subList(first ? 1 : 0, first ? types.length : types.length - 1)
                : arguments;
    }

    private static boolean isConstant(SourceValue value) {
        return isMadeBy(value, Opcodes.ACONST_NULL, Opcodes.LDC);
    }

    private static boolean isMadeBy(SourceValue value, int leastOpcode, int mostOpcode) {
        return comesFrom(value, maker -> leastOpcode <= maker.getOpcode() && maker.getOpcode() <= mostOpcode);
    }

    /** A value from two places depends on a condition, as {@code a < b} does. */
    private static boolean comesFrom(SourceValue value, Predicate<AbstractInsnNode> maker) {
        return value.insns.size() == 1 && value.insns.stream().allMatch(maker);
    }
}
