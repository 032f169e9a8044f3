package qilab.grader.compile.select;

import com.sun.source.tree.ImportTree;
import com.sun.source.tree.MemberSelectTree;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Says which class a name means. It follows Java's rules, and where they find nothing it looks in the other packages,
 * since students move files and delete package lines before handing in. Null is the library's class, or none.
 */
final class Names {
    private final Inventory inventory;
    private final Skeleton skeleton;
    private final String className;
    private final TopClass answer;
    private final Versions versions;

    /** @param answer what stands for the exercise's class, whose name is {@code className} */
    Names(Inventory inventory, Skeleton skeleton, String className, TopClass answer, Versions versions) {
        this.inventory = inventory;
        this.skeleton = skeleton;
        this.className = className;
        this.answer = answer;
        this.versions = versions;
    }

    @Nullable
    TopClass simple(SourceFile from, String name) {
        if (from.isGiven()) {
            return fromGiven(name);
        }
        TopClass given = inventory.given(name);
        List<TopClass> own = inventory.own(name);
        if (given == null && own.isEmpty()) {
            return null;
        }
        for (TopClass type : own) {
            if (type.file().equals(from)) {
                return type;
            }
        }
        Set<String> starred = new HashSet<>(Set.of("java.lang"));
        for (ImportTree line : from.syntax().tree().getImports()) {
            if (line.getQualifiedIdentifier() instanceof MemberSelectTree imported) {
                if (imported.getIdentifier().contentEquals(name) && !line.isStatic()) {
                    return imported(from, imported.getExpression().toString(), name);
                }
                if (imported.getIdentifier().contentEquals("*")) {
                    starred.add(imported.getExpression().toString());
                }
            }
        }
        return given != null ? given : unimported(from, name, starred);
    }

    /** Given code can mean only those classes of the student's that the exercise asks for. */
    private @Nullable TopClass fromGiven(String name) {
        if (name.equals(className)) {
            return answer;
        }
        List<TopClass> own = inventory.own(name);
        return own.isEmpty() || !skeleton.declares(name) ? inventory.given(name) : choose(answer.file(), own);
    }

    private @Nullable TopClass unimported(SourceFile from, String name, Set<String> starred) {
        List<TopClass> own = inventory.own(name);
        List<TopClass> samePackage = in(own, Set.of(from.packageName()));
        if (samePackage.stream().anyMatch(type -> type.file().folders().equals(from.folders()))) {
            return choose(from, samePackage);
        }
        if (starred.stream().anyMatch(star -> inventory.library(star).contains(name))) {
            return null;
        }
        List<TopClass> visible = samePackage.isEmpty() ? in(own, starred) : samePackage;
        if (!visible.isEmpty()) {
            return choose(from, visible);
        }
        // It may be inherited or imported from another class.
        return inventory.hasMemberNamed(name) ? null : choose(from, own);
    }

    /** The class that {@code packageName.name} means in the body of a class. */
    @Nullable
    TopClass qualified(SourceFile from, String packageName, String name) {
        return inventory.hasPackage(packageName) ? imported(from, packageName, name) : null;
    }

    /** As {@link #qualified}, in an import, where what comes before the dot cannot be a variable. */
    @Nullable
    TopClass imported(SourceFile from, String packageName, String name) {
        TopClass given = inventory.given(name);
        List<TopClass> own = inventory.own(name);
        if (!inventory.canImport(packageName, name)) {
            return null;
        }
        if (from.isGiven()) {
            return fromGiven(name);
        }
        List<TopClass> exact = in(own, Set.of(packageName));
        return given != null ? given : choose(from, exact.isEmpty() ? own : exact);
    }

    private TopClass choose(SourceFile from, List<TopClass> candidates) {
        return candidates.contains(answer) ? answer : versions.nearest(from, candidates);
    }

    private static List<TopClass> in(List<TopClass> classes, Set<String> packages) {
        return classes.stream()
                .filter(type -> packages.contains(type.file().packageName()))
                .toList();
    }
}
