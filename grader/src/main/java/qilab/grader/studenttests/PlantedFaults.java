package qilab.grader.studenttests;

import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import qilab.grader.compile.Program;
import qilab.grader.compile.text.Token;
import qilab.grader.course.Exercise;
import qilab.grader.course.Variant;
import qilab.grader.feedback.Source;
import qilab.grader.feedback.Text;
import qilab.grader.feedback.UsageException;
import qilab.grader.proxy.GuardedProgram;

/**
 * An exercise's reference, and those of its wrong answers that only their behaviour tells from it.
 *
 * @param wrong in the author's order
 * @param common the reference without the classes and members that a wrong answer lacks. Tests are compiled against it,
 *     so none can tell an answer by what it declares
 */
record PlantedFaults(GuardedProgram reference, Map<Variant, GuardedProgram> wrong, Program common) {

    /**
     * Leaves out the wrong answers that cannot be run, use more that is forbidden than the reference does, or lack
     * something that the skeleton names.
     *
     * @throws UsageException if none remains
     */
    static PlantedFaults of(
            Exercise exercise, GuardedProgram reference, Function<List<Source>, Optional<GuardedProgram>> compiler) {
        Set<String> asked =
                Token.words(exercise.skeleton().stream().map(Source::text).toList());
        Set<Declaration> offered = declarations(reference.program());
        Set<Declaration> required =
                offered.stream().filter(declared -> declared.isAmong(asked)).collect(Collectors.toSet());
        Set<Declaration> lacking = new HashSet<>();
        Map<Variant, GuardedProgram> wrong = new LinkedHashMap<>();
        for (Variant fault : exercise.solution().studentTests().faults()) {
            compiler.apply(fault.sources()).ifPresent(answer -> {
                Set<Declaration> missing = new HashSet<>(offered);
                missing.removeAll(declarations(answer.program()));
                if (Collections.disjoint(missing, required)
                        && answer.violations().size() <= reference.violations().size()) {
                    wrong.put(fault, answer);
                    lacking.addAll(missing);
                }
            });
        }
        if (wrong.isEmpty()) {
            throw new UsageException(Text.tr(
                    "solutions/{0}/wrong.yaml: students' tests can catch none of the wrong answers. Add one that compiles, has the skeleton's methods and gives a wrong result.",
                    exercise.id()));
        }
        return new PlantedFaults(reference, wrong, without(reference.program(), lacking));
    }

    /** Whether any of these answers has a class of this binary name. */
    boolean has(String className) {
        return Stream.concat(Stream.of(reference), wrong.values().stream())
                .anyMatch(answer -> answer.classes().containsKey(className));
    }

    private static Program without(Program program, Set<Declaration> lacking) {
        Map<String, byte[]> classes = new HashMap<>();
        program.classes().forEach((name, bytes) -> {
            ClassNode type = outline(bytes);
            if (!lacking.contains(Declaration.of(type))) {
                type.fields.removeIf(
                        field -> lacking.contains(Declaration.of(type, field.name, field.desc, field.access)));
                type.methods.removeIf(
                        method -> lacking.contains(Declaration.of(type, method.name, method.desc, method.access)));
                ClassWriter writer = new ClassWriter(0);
                type.accept(writer);
                classes.put(name, writer.toByteArray());
            }
        });
        return new Program(program.mainClass(), classes, Map.of(), Map.of());
    }

    /** All that a test could name. */
    private static Set<Declaration> declarations(Program program) {
        Set<Declaration> all = new HashSet<>();
        for (byte[] bytes : program.classes().values()) {
            ClassNode type = outline(bytes);
            all.add(Declaration.of(type));
            type.fields.forEach(field -> all.add(Declaration.of(type, field.name, field.desc, field.access)));
            type.methods.forEach(method -> all.add(Declaration.of(type, method.name, method.desc, method.access)));
        }
        all.removeIf(Declaration::unreachable);
        return all;
    }

    private static ClassNode outline(byte[] classFile) {
        ClassNode type = new ClassNode();
        new ClassReader(classFile).accept(type, ClassReader.SKIP_CODE);
        return type;
    }

    /** A member, or with an empty name its class, by all that decides whether a use of it links. */
    private record Declaration(String owner, String name, String descriptor, boolean isStatic, boolean unreachable) {
        static Declaration of(ClassNode type) {
            return new Declaration(type.name, "", "", false, false);
        }

        static Declaration of(ClassNode type, String name, String descriptor, int access) {
            boolean unreachable =
                    (access & (Opcodes.ACC_PRIVATE | Opcodes.ACC_SYNTHETIC)) != 0 || name.equals("<clinit>");
            return new Declaration(type.name, name, descriptor, (access & Opcodes.ACC_STATIC) != 0, unreachable);
        }

        boolean isAmong(Set<String> words) {
            return words.contains(owner.replaceFirst(".*[/$]", "")) && (name.isEmpty() || words.contains(name));
        }
    }
}
