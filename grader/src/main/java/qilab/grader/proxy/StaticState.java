package qilab.grader.proxy;

import java.util.Collection;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;

/**
 * Tells whether classes can remember anything from one check to the next. Those that cannot need not be loaded again,
 * and so keep the code that the JIT has made for them.
 */
final class StaticState {
    private StaticState() {}

    static boolean isAbsent(Collection<byte[]> classFiles) {
        return classFiles.stream().allMatch(StaticState::isAbsent);
    }

    /** Without a static initialiser, a final static field is a constant. */
    private static boolean isAbsent(byte[] classFile) {
        ClassNode type = new ClassNode();
        new ClassReader(classFile).accept(type, ClassReader.SKIP_CODE | ClassReader.SKIP_DEBUG);
        return type.methods.stream().noneMatch(method -> method.name.equals("<clinit>"))
                && type.fields.stream()
                        .noneMatch(field ->
                                (field.access & (Opcodes.ACC_STATIC | Opcodes.ACC_FINAL)) == Opcodes.ACC_STATIC);
    }
}
