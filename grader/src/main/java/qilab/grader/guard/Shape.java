package qilab.grader.guard;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * What a class declares, without its code.
 *
 * @param own whether it is the submission's rather than the JDK's
 * @param members by {@link Member#key}; of a JDK class, only those that a submission could link to
 */
record Shape(
        String name,
        boolean own,
        boolean isInterface,
        @Nullable String superName,
        List<String> interfaces,
        Map<String, Member> members) {

    static Shape of(ClassNode node, boolean own) {
        Map<String, Member> members = new LinkedHashMap<>();
        for (FieldNode field : node.fields) {
            add(members, new Member(node.name, field.name, field.desc, field.access), own);
        }
        for (MethodNode method : node.methods) {
            add(members, new Member(node.name, method.name, method.desc, method.access), own);
        }
        boolean isInterface = (node.access & Opcodes.ACC_INTERFACE) != 0;
        return new Shape(node.name, own, isInterface, node.superName, List.copyOf(node.interfaces), members);
    }

    private static void add(Map<String, Member> members, Member member, boolean own) {
        if (own || (member.access() & (Opcodes.ACC_PUBLIC | Opcodes.ACC_PROTECTED)) != 0) {
            members.put(member.key(), member);
        }
    }
}
