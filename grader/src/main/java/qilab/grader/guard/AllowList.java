package qilab.grader.guard;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.StringTokenizer;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import qilab.grader.course.JavaLevel;

/** The resource {@code allowed.txt}, whose header explains its format. It does not change once read. */
final class AllowList {
    private static final String WORKER = "qilab/grader/worker/";
    static final String HOOKS = WORKER + "hook/";

    /** The condition under which {@code allowed-in-tests.txt} is read too. */
    static final String STUDENT_TESTS = "student-tests";

    private static final Map<Set<String>, AllowList> BUILT_IN = new ConcurrentHashMap<>();

    private final Map<String, AllowedClass> listings = new HashMap<>();
    private final Set<String> namedInSection = new HashSet<>();

    /** @param conditions which of the sections that start with {@code when} apply */
    AllowList(String text, Set<String> conditions) {
        String prefix = "";
        boolean applies = true;
        for (String line : text.replace("\r", "").replace("\n ", " ").split("\n", -1)) {
            if (line.startsWith("when ")) {
                applies = !Collections.disjoint(words(line), conditions);
                namedInSection.clear();
            } else if (line.startsWith("[")) {
                prefix = line.substring(1, line.indexOf(']')).replace('.', '/') + '/';
            } else if (line.startsWith("since ")) {
                List<String> words = words(line);
                if (applies && Integer.parseInt(words.get(1)) <= JavaLevel.OF_JDK.number()) {
                    read(prefix, words.subList(2, words.size()));
                }
            } else if (applies && !line.isBlank() && !line.startsWith("#")) {
                read(prefix, words(line));
            }
        }
    }

    static AllowList builtIn(Set<String> conditions) {
        return BUILT_IN.computeIfAbsent(Set.copyOf(conditions), AllowList::load);
    }

    private static AllowList load(Set<String> conditions) {
        String forTests = conditions.contains(STUDENT_TESTS) ? resource("allowed-in-tests.txt") : "";
        return new AllowList(resource("allowed.txt") + forTests, conditions);
    }

    private static String resource(String name) {
        try (InputStream in = Objects.requireNonNull(AllowList.class.getResourceAsStream(name))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** By the internal name of the class. */
    Map<String, AllowedClass> listings() {
        return Collections.unmodifiableMap(listings);
    }

    boolean allows(String type) {
        return listings.containsKey(type);
    }

    /** The member has to be one of {@link JdkClasses#REVIEWED}. */
    boolean allows(JvmMember member) {
        AllowedClass listing = listings.get(member.owner());
        return listing != null && listing.names(member) && listings.keySet().containsAll(member.types());
    }

    boolean allowsSubtypes(String type) {
        AllowedClass listing = listings.get(type);
        return listing == null || listing.extendable();
    }

    @Nullable
    Redirect detour(JvmMember member) {
        AllowedClass listing = listings.get(member.owner());
        return listing == null ? null : listing.detour(member);
    }

    /** The hook class that takes the place of this type, or else the type itself. */
    String standIn(String type) {
        AllowedClass listing = listings.get(type);
        return listing == null || listing.standIn() == null ? type : listing.standIn();
    }

    /** The hook class that is constructed and extended in place of this type, or else the type itself. */
    String subclass(String type) {
        AllowedClass listing = listings.get(type);
        return listing == null || listing.subclass() == null ? type : listing.subclass();
    }

    private void read(String prefix, List<String> words) {
        int classes = Math.max(words.indexOf("only"), words.indexOf("except"));
        if (classes > 0) {
            for (String type : words.subList(0, classes)) {
                add(prefix + type, words.get(classes).equals("only"), words.subList(classes + 1, words.size()));
            }
            return;
        }
        String first = prefix + words.get(0);
        String keyword = words.size() > 1 ? words.get(1) : "";
        List<String> rest = words.subList(Math.min(2, words.size()), words.size());
        switch (keyword) {
            case "also" -> {
                AllowedClass old = listed(first);
                if (old.only() ? !old.patterns().addAll(rest) : !old.patterns().removeAll(rest)) {
                    throw new IllegalArgumentException("The allow-list has nothing to add to " + first);
                }
            }
            case "without" -> {
                AllowedClass old = listed(first);
                if (old.only()
                        ? !old.patterns().removeAll(rest)
                        : !old.patterns().addAll(rest)) {
                    throw new IllegalArgumentException("The allow-list has nothing to take from " + first);
                }
            }
            case "unextendable", "=", "<" -> {
                AllowedClass old = listed(first);
                listings.put(
                        first,
                        new AllowedClass(
                                old.only(),
                                old.patterns(),
                                old.detours(),
                                old.extendable() && !keyword.equals("unextendable"),
                                keyword.equals("=") ? HOOKS + rest.get(0) : old.standIn(),
                                keyword.equals("<") ? HOOKS + rest.get(0) : old.subclass()));
            }
            case "->" -> {
                String[] members = first.split("\\.", 2);
                for (String member : members[1].split("\\|", -1)) {
                    listed(members[0]).detours().put(member, readDetour(members[0], member, rest));
                }
            }
            default -> {
                for (String word : words) {
                    add(prefix + word, false, List.of());
                }
            }
        }
    }

    private static Redirect readDetour(String type, String member, List<String> words) {
        String[] hook = words.get(0).split("\\.", 2);
        String name = hook.length > 1 ? hook[1] : member.split("\\(", 2)[0];
        String owner = (hook[0].contains("/") ? WORKER : HOOKS) + hook[0];
        return switch (words.size() > 1 ? words.get(1) : "") {
            case "" -> new Redirect.Instead(owner, name, type);
            case "as" -> new Redirect.Before(owner, name, descriptor(words.get(2)));
            case "after" -> new Redirect.After(owner, name);
            default -> throw new IllegalArgumentException("The allow-list has an unknown kind of hook: " + words);
        };
    }

    private void add(String type, boolean only, List<String> patterns) {
        if (!namedInSection.add(type)) {
            throw new IllegalArgumentException("The allow-list has " + type + " twice");
        }
        listings.put(type, new AllowedClass(only, new ArrayList<>(patterns), new HashMap<>(), true, null, null));
    }

    private AllowedClass listed(String type) {
        AllowedClass listing = listings.get(type);
        if (listing == null) {
            throw new IllegalArgumentException("The allow-list has to name " + type + " before it says more about it");
        }
        return listing;
    }

    private static String descriptor(String type) {
        return type.equals("long") ? "J" : 'L' + type.replace('.', '/') + ';';
    }

    private static List<String> words(String line) {
        List<String> words = new ArrayList<>();
        for (StringTokenizer tokens = new StringTokenizer(line); tokens.hasMoreTokens(); ) {
            words.add(tokens.nextToken());
        }
        return words;
    }
}
