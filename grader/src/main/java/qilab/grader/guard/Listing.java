package qilab.grader.guard;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What the allow-list says about one class.
 *
 * @param only whether the patterns name the members that are allowed, rather than those that are not
 * @param detours by the pattern of the members that take them, which are thereby allowed
 * @param standIn the hook class that takes its place
 */
record Listing(
        boolean only,
        List<String> patterns,
        Map<String, Detour> detours,
        boolean extendable,
        @Nullable String standIn) {

    /**
     * A static hook method that stands in for a member.
     *
     * @param argument null if the hook does the member's work. Otherwise it only turns the arguments into one of this
     *     type, a descriptor, for another overload: a constructor cannot be replaced, since subclasses call it.
     */
    record Detour(String owner, String name, @Nullable String argument) {}

    boolean names(Member member) {
        for (String pattern : patterns) {
            if (matches(pattern, member)) {
                return only || detour(member) != null;
            }
        }
        return !only || detour(member) != null;
    }

    @Nullable
    Detour detour(Member member) {
        for (Map.Entry<String, Detour> detour : detours.entrySet()) {
            if (matches(detour.getKey(), member)) {
                return detour.getValue();
            }
        }
        return null;
    }

    static boolean matches(String pattern, Member member) {
        String text = pattern.indexOf('(') < 0 ? member.listedName() : member.signature();
        int star = pattern.indexOf('*');
        if (star < 0) {
            return text.equals(pattern);
        }
        return text.startsWith(pattern.substring(0, star)) && text.indexOf(pattern.substring(star + 1), star) >= 0;
    }
}
