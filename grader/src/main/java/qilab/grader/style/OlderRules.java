package qilab.grader.style;

import java.util.List;
import java.util.Map;
import java.util.Set;

/** Courses keep copies of google_checks.xml and sun_checks.xml for years, and Checkstyle refuses what it has retired. */
final class OlderRules {
    private static final Set<String> RETIRED_MODULES =
            Set.of("FileContentsHolder", "RedundantThrows", "DoubleCheckedLocking");

    private static final Map<String, Set<String>> RETIRED_PROPERTIES = Map.of(
            "LeftCurly",
            Set.of("maxLineLength"),
            "JavadocMethod",
            Set.of(
                    "allowMissingJavadoc",
                    "allowMissingPropertyJavadoc",
                    "allowMissingThrowsTags",
                    "allowThrowsTagsForSubclasses",
                    "allowUndeclaredRTE",
                    "ignoreMethodNamesRegex",
                    "logLoadErrors",
                    "minLineCount",
                    "suppressLoadErrors"));

    private static final List<String> SCOPES = List.of("public", "protected", "package", "private");

    private OlderRules() {}

    /** Rewrites a module's properties as Checkstyle has them now, and says whether the module still exists. */
    static boolean update(String module, Map<String, String> properties) {
        properties.keySet().removeAll(RETIRED_PROPERTIES.getOrDefault(module, Set.of()));
        int scope = SCOPES.indexOf(properties.getOrDefault("scope", ""));
        if (scope >= 0 && (module.equals("JavadocMethod") || module.equals("JavadocVariable"))) {
            properties.remove("scope");
            properties.put("accessModifiers", String.join(",", SCOPES.subList(0, scope + 1)));
        }
        return !RETIRED_MODULES.contains(module);
    }
}
