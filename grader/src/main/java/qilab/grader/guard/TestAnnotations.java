package qilab.grader.guard;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Judges what a student's tests have JUnit do for them by reflection: their annotations, the members that those name,
 * and the parameters that JUnit would make from text.
 */
final class TestAnnotations {
    private static final String NAMES_A_MEMBER = "Lorg/junit/jupiter/params/provider/(Method|Field)Source;";
    private static final String FROM_TEXT = "(Ljava/lang/String;)";

    private final AllowList list;
    private final ClassHierarchy hierarchy;
    private final ReferenceJudge references;
    private final Set<String> tests = new HashSet<>();
    /** The classes that JUnit may run, unlike a stub that only extends a class of the answer. */
    private final Set<String> runnable = new HashSet<>();

    TestAnnotations(AllowList list, ClassHierarchy hierarchy, Collection<ClassNode> classes) {
        this.list = list;
        this.hierarchy = hierarchy;
        this.references = new ReferenceJudge(list, hierarchy, hierarchy);
        classes.forEach(type -> tests.add(type.name));
        Set<String> marked = classes.stream()
                .filter(type -> type.visibleAnnotations != null
                        || type.nestMembers != null
                        || type.methods.stream().anyMatch(method -> method.visibleAnnotations != null))
                .map(type -> type.name)
                .collect(Collectors.toSet());
        tests.stream()
                .filter(type -> hierarchy.lineage(type).values().stream().anyMatch(kin -> marked.contains(kin.name())))
                .forEach(runnable::add);
    }

    /** Takes every annotation from each part of a class that has a refused one, so that JUnit passes it by. */
    List<Violation> screen(ClassNode type) {
        List<Violation> violations = new ArrayList<>();
        ForbiddenUse ofClass = judgeAll(type.visibleAnnotations, "");
        if (ofClass != null) {
            type.visibleAnnotations = null;
            violations.add(ofClass.at(type.sourceFile, ClassInspector.firstLine(type)));
        }
        for (FieldNode field : type.fields) {
            ForbiddenUse refusal = judgeAll(field.visibleAnnotations, field.name);
            if (refusal != null) {
                field.visibleAnnotations = null;
                violations.add(refusal.at(type.sourceFile, 0));
            }
        }
        for (MethodNode method : type.methods) {
            ForbiddenUse refusal = judge(method);
            if (refusal != null) {
                method.visibleAnnotations = null;
                method.visibleParameterAnnotations = null;
                violations.add(refusal.at(type.sourceFile, ClassInspector.firstLine(method)));
            }
        }
        return violations;
    }

    private @Nullable ForbiddenUse judge(MethodNode method) {
        List<@Nullable ForbiddenUse> refusals = new ArrayList<>();
        refusals.add(judgeAll(method.visibleAnnotations, method.name));
        Stream.ofNullable(method.visibleParameterAnnotations)
                .flatMap(Stream::of)
                .forEach(annotations -> refusals.add(judgeAll(annotations, method.name)));
        if (method.visibleAnnotations != null) {
            Stream.of(Type.getArgumentTypes(method.desc)).forEach(type -> refusals.add(judgeParameter(type)));
        }
        return refusals.stream().filter(Objects::nonNull).findFirst().orElse(null);
    }

    /** JUnit turns text into a class by loading it, and into most types by any constructor or factory that takes it. */
    private @Nullable ForbiddenUse judgeParameter(Type type) {
        if (type.getSort() != Type.OBJECT) {
            return type.getSort() == Type.ARRAY ? judgeParameter(type.getElementType()) : null;
        }
        String name = type.getInternalName();
        ClassOutline outline = hierarchy.find(name);
        boolean safe = hierarchy.isOwn(name)
                || (outline != null
                        && list.allows(name)
                        && !name.equals("java/lang/Class")
                        && list.standIn(name).equals(name)
                        && list.subclass(name).equals(name)
                        && outline.members().values().stream()
                                .filter(member -> makes(member, type))
                                .allMatch(member -> list.allows(member) && list.detour(member) == null));
        // These wrappers have a refused factory, but JUnit parses them itself.
        return safe || name.matches("java/lang/(Integer|Long|Boolean)") ? null : ForbiddenUse.ofParameter(name);
    }

    private static boolean makes(JvmMember member, Type type) {
        return member.name().equals(JvmMember.CONSTRUCTOR)
                ? member.descriptor().startsWith(FROM_TEXT)
                : member.isStatic() && member.descriptor().equals(FROM_TEXT + type.getDescriptor());
    }

    /** @param owner the name of the annotated member; empty for a class */
    private @Nullable ForbiddenUse judgeAll(@Nullable List<?> values, String owner) {
        return Stream.ofNullable(values)
                .flatMap(List::stream)
                .map(value -> judgeValue(value, owner))
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }

    private @Nullable ForbiddenUse judgeValue(Object value, String owner) {
        if (value instanceof AnnotationNode annotation) {
            String type = Type.getType(annotation.desc).getInternalName();
            if (references.judgeType(type) != null) {
                return ForbiddenUse.ofAnnotation(type);
            }
            return annotation.desc.matches(NAMES_A_MEMBER)
                    ? judgeSource(annotation, owner)
                    : judgeAll(annotation.values, owner);
        }
        if (value instanceof Type type && type.getSort() >= Type.ARRAY) {
            return references.judgeCaught(type.getInternalName());
        }
        return value instanceof List<?> several ? judgeAll(several, owner) : null;
    }

    /** Without a name, JUnit takes that of the test. */
    private @Nullable ForbiddenUse judgeSource(AnnotationNode source, String owner) {
        List<?> names = source.values == null ? List.of() : (List<?>) source.values.get(1);
        for (Object written : names.isEmpty() ? List.of("") : names) {
            String name = written.toString().isBlank() ? owner : written.toString();
            int hash = name.indexOf('#');
            String member = name.substring(hash + 1).replaceFirst("\\(\\)$", "");
            Set<String> homes =
                    hash < 0 ? runnable : Set.of(name.substring(0, hash).replace('.', '/'));
            if (!member.matches("\\p{javaJavaIdentifierPart}+")
                    || !tests.containsAll(homes)
                    || homes.stream().anyMatch(home -> inherits(home, member))) {
                return ForbiddenUse.ofCaseSource();
            }
        }
        return null;
    }

    /** JUnit would find a member of this name outside the tests too, private or not. */
    private boolean inherits(String test, String name) {
        return hierarchy.lineage(test).values().stream()
                .filter(ancestor -> !tests.contains(ancestor.name()))
                .flatMap(ancestor -> ancestor.members().values().stream())
                .anyMatch(member -> member.name().equals(name));
    }
}
