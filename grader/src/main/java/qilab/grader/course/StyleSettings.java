package qilab.grader.course;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import qilab.grader.feedback.Source;
import qilab.grader.feedback.Text;

/**
 * What {@code style} in exercise.yaml asks for.
 *
 * @param points 0 for advice only
 * @param cost the points that one habit takes away
 * @param rules one of {@link #BUILT_IN}, or the path in the course of a Checkstyle configuration
 * @param files that configuration and the files beside it that it names, each by its path in the course
 * @param properties the values of the configuration's <code>${names}</code>
 */
public record StyleSettings(int points, int cost, String rules, List<Source> files, Map<String, String> properties) {
    public static final String BEGINNERS = "beginners";
    public static final List<String> BUILT_IN = List.of(BEGINNERS, "google_checks.xml", "sun_checks.xml");

    /** Unless the exercise sets the cost, this many habits take all the points. */
    private static final int HABITS = 5;

    /**
     * @param folders where a configuration is looked for, in order
     * @param paths the files of the course in those folders
     * @param reader gives the text of one of them
     */
    static Optional<StyleSettings> in(
            YamlMapping settings, List<String> folders, List<String> paths, UnaryOperator<String> reader) {
        if (!settings.has("style")) {
            return Optional.empty();
        }
        if (!settings.isSection("style")) {
            if (!settings.stringOrEmpty("style").equals("advice")) {
                throw settings.mistake("style", Text.tr("write advice, or settings such as {0}", "{points: 10}"));
            }
            return Optional.of(new StyleSettings(0, 0, BEGINNERS, List.of(), Map.of()));
        }
        YamlMapping style = settings.section("style").allowing("points", "cost", "rules", "properties");
        int points = style.number("points", 0, 0, 1000);
        if (points == 0 && style.has("cost")) {
            throw style.mistake("cost", Text.tr("it needs \"points\"; add those, or remove it"));
        }
        int cost = style.number("cost", (points + HABITS - 1) / HABITS, 1, points);
        Map<String, String> properties =
                new TreeMap<>(style.section("properties").all());
        String name = style.has("rules") ? style.string("rules") : BEGINNERS;
        Optional<String> own = folders.stream()
                .map(folder -> folder + "/" + name)
                .filter(paths::contains)
                .findFirst();
        if (own.isEmpty() && !BUILT_IN.contains(name)) {
            throw style.mistake(
                    "rules",
                    Text.tr(
                            "there is no file {0} in {1}; add it, or use one of {2}",
                            name, String.join(", ", folders), String.join(", ", BUILT_IN)));
        }
        List<Source> files =
                own.map(path -> withNeighbours(path, properties, paths, reader)).orElse(List.of());
        return Optional.of(new StyleSettings(points, cost, own.orElse(name), files, properties));
    }

    private static List<Source> withNeighbours(
            String path, Map<String, String> properties, List<String> paths, UnaryOperator<String> reader) {
        Source rules = new Source(path, reader.apply(path));
        String folder = path.substring(0, path.lastIndexOf('/') + 1);
        String named = rules.text() + properties.values();
        Stream<Source> neighbours = paths.stream()
                .filter(other -> other.startsWith(folder) && !other.equals(path))
                .filter(other ->
                        other.indexOf('/', folder.length()) < 0 && named.contains(other.substring(folder.length())))
                .map(other -> new Source(other, reader.apply(other)));
        return Stream.concat(Stream.of(rules), neighbours).toList();
    }

    public boolean givesPoints() {
        return points > 0;
    }
}
