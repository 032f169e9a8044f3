package qilab.grader.compile.select;

import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/** Finds the classes that could be the answer: by name, or else by the skeleton's methods. */
final class Candidates {
    private final String className;
    private final Inventory inventory;
    private final Skeleton skeleton;

    Candidates(String className, Inventory inventory, Skeleton skeleton) {
        this.className = className;
        this.inventory = inventory;
        this.skeleton = skeleton;
    }

    /** @throws Unusable if there is none */
    List<TopClass> find() {
        TopClass given = inventory.given(className);
        if (given != null) {
            return List.of(given);
        }
        List<TopClass> named = inventory.own(className);
        if (named.isEmpty()) {
            return underOtherNames();
        }
        List<TopClass> namesakes = withEveryMethod();
        if (namesakes.isEmpty() || !named.stream().allMatch(skeleton::isUnanswered)) {
            return named;
        }
        return Stream.concat(named.stream(), namesakes.stream()).toList();
    }

    /** The classes of other names that have all of the skeleton's methods. */
    List<TopClass> withEveryMethod() {
        List<TopClass> others = inventory.own().stream()
                .filter(type -> !type.name().equals(className))
                .toList();
        if (others.isEmpty()) {
            return others;
        }
        Set<String> wanted = skeleton.methodsOf(className);
        return others.stream()
                .filter(type -> !wanted.isEmpty() && type.methods().containsAll(wanted))
                .toList();
    }

    private List<TopClass> underOtherNames() {
        List<TopClass> all = inventory.own();
        Set<String> wanted = skeleton.methodsOf(className);
        ToLongFunction<TopClass> likeness =
                type -> type.methods().stream().filter(wanted::contains).count();
        long best = all.stream().mapToLong(likeness).max().orElse(0);
        List<Predicate<TopClass>> signs = List.of(
                type -> type.name().equalsIgnoreCase(className),
                type -> 2 * best > wanted.size() && likeness.applyAsLong(type) == best,
                type -> type.file().isBroken() && type.file().source().name().startsWith(className),
                type -> type.file().isBroken()
                        && all.stream().allMatch(other -> other.file().equals(type.file())));
        for (Predicate<TopClass> sign : signs) {
            List<TopClass> found = all.stream().filter(sign).toList();
            if (!found.isEmpty()) {
                return found;
            }
        }
        throw new Unusable(Wording.noClass(className, wanted, all));
    }
}
