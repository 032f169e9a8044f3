package qilab.grader.authoring;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import qilab.grader.course.Course;
import qilab.grader.course.Solution;
import qilab.grader.feedback.Source;

/** An exercise's files under another id. */
final class ExerciseCopy {
    private static final Pattern REQUIRES = Pattern.compile("(?m)^requires: \\[(.*)]\n");
    private static final Pattern REVEALS = Pattern.compile("(?m)^reveals:\n(?: .*\n)*");
    private static final Pattern REVEALED = Pattern.compile("(?m)^  ([\\w-]+):.*\n(?:   .*\n)*");
    private static final Pattern LINK = Pattern.compile("\\[([^]]*)]\\(\\.\\./([\\w-]+)/[^)]*\\)");

    private final Course course;
    private final String original;
    private final String id;

    /** @throws UsageException if the course has no such exercise */
    ExerciseCopy(Course course, String original, String id) {
        this.course = course;
        this.original = course.known(original);
        this.id = id;
    }

    /** For the same course. The copy gets a POM of its own. */
    Map<String, byte[]> whole() {
        Map<String, byte[]> files = new TreeMap<>();
        for (String half : List.of("exercises/", "solutions/")) {
            course.files(half + original)
                    .forEach((path, bytes) -> files.put(half + id + path.substring((half + original).length()), bytes));
        }
        files.remove("solutions/" + id + "/pom.xml");
        return files;
    }

    /**
     * For another course: the shared code and board that it uses become its own, and mentions of exercises that are not
     * there are taken out.
     */
    Map<String, byte[]> forCourseOf(List<String> present) {
        Map<String, byte[]> files = whole();
        Solution solution = course.exercise(original).solution();
        List<Source> forChecks = inUse(solution.checks(), solution.shared());
        List<Source> others = new ArrayList<>(solution.game().shared());
        solution.shared().stream().filter(shared -> !forChecks.contains(shared)).forEach(others::add);
        Map.of("checks/", forChecks, "play/", inUse(solution.game().own(), others))
                .forEach((folder, used) -> used.forEach(shared -> files.putIfAbsent(
                        "solutions/" + id + "/" + folder + shared.name(),
                        shared.text().getBytes(UTF_8))));
        for (Source given : course.exercise(original).given()) {
            files.putIfAbsent(
                    "exercises/" + id + "/given/" + given.path(), given.text().getBytes(UTF_8));
        }
        course.openFiles(original).forEach((path, bytes) -> {
            if (path.startsWith("exercises/_shared/") && !path.endsWith(".java")) {
                files.put(path.replaceFirst("_shared", id), bytes);
            }
        });
        files.replaceAll((path, bytes) -> {
            if (path.endsWith("/exercise.yaml")) {
                return settings(new String(bytes, UTF_8), present).getBytes(UTF_8);
            }
            return path.endsWith(".md")
                    ? statement(new String(bytes, UTF_8), present).getBytes(UTF_8)
                    : bytes;
        });
        return files;
    }

    private static List<Source> inUse(List<Source> own, List<Source> offered) {
        List<Source> used = new ArrayList<>(own);
        for (int i = 0; i < used.size(); i++) {
            Set<String> words = new HashSet<>(List.of(used.get(i).text().split("\\W+", -1)));
            offered.stream()
                    .filter(shared -> words.contains(shared.name().replace(".java", "")) && !used.contains(shared))
                    .forEach(used::add);
        }
        return used.subList(own.size(), used.size());
    }

    private static String settings(String yaml, List<String> present) {
        String required = REQUIRES.matcher(yaml.replace("\r\n", "\n").replaceFirst("(?m)^given: .*\n", ""))
                .replaceAll(line -> {
                    List<String> kept = Stream.of(line.group(1).split(",\\s*", -1))
                            .filter(present::contains)
                            .toList();
                    return kept.isEmpty() ? "" : "requires: " + kept + "\n";
                });
        return REVEALS.matcher(required).replaceAll(block -> {
            String kept =
                    REVEALED.matcher(block.group()).replaceAll(entry -> present.contains(entry.group(1)) ? "$0" : "");
            return kept.equals("reveals:\n") ? "" : Matcher.quoteReplacement(kept);
        });
    }

    private static String statement(String markdown, List<String> present) {
        return LINK.matcher(markdown).replaceAll(link -> present.contains(link.group(2)) ? "$0" : "$1");
    }
}
