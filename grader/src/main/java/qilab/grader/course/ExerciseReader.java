package qilab.grader.course;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import qilab.grader.feedback.Source;
import qilab.grader.feedback.Text;
import qilab.grader.feedback.UsageException;

/** Reads one exercise's files. */
final class ExerciseReader {
    private static final String SHARED = "solutions/_shared";
    private static final String SHARED_PLAY = "solutions/_play";

    /** A compact source file declares no class, and so does not indent its main. */
    private static final Pattern COMPACT_MAIN = Pattern.compile("(?m)^(\\w+ )*void main *\\(");

    private final CourseFiles folder;
    private final String id;
    private final String open;
    private final String hidden;
    private final List<String> files = new ArrayList<>();

    ExerciseReader(CourseFiles folder, String id) {
        this.folder = folder;
        this.id = id;
        this.open = "exercises/" + id;
        this.hidden = "solutions/" + id;
        for (String root : List.of(open, hidden, SHARED, SHARED_PLAY, Course.SHARED_GIVEN)) {
            try {
                files.addAll(folder.files(root));
            } catch (IOException e) {
                throw unreadable(root, e);
            }
        }
    }

    AuthorFiles supplement() {
        YamlMapping settings = settings(open + "/exercise.yaml");
        Map<String, Boolean> translated = new LinkedHashMap<>();
        Stream.of("title", "unit", "teaches")
                .filter(settings::has)
                .forEach(key -> translated.put(key, settings.isTranslated(key)));
        YamlMapping items = settings.section("rubric").section("items");
        for (String item : items.names()) {
            translated.put(
                    "rubric.items." + item + ".title", items.section(item).isTranslated("title"));
        }
        WrongEdits edited = wrongEdits();
        return new AuthorFiles(
                sources(open + "/examples"),
                sources(hidden + "/model-tests"),
                variants("right", place -> new Variant(lastName(place), place, required(place))),
                wrong(edited),
                edited.stale(),
                optionalSettings(hidden + "/equivalent.yaml").all(),
                settings.section("reveals").all(),
                translated);
    }

    Exercise read() {
        YamlMapping settings = settings(open + "/exercise.yaml")
                .allowing(
                        "title",
                        "order",
                        "class",
                        "unit",
                        "teaches",
                        "minutes",
                        "requires",
                        "optional",
                        "reveals",
                        "rubric",
                        "given",
                        "board",
                        "allow",
                        "java",
                        "tests",
                        "helpers",
                        StudentTestRules.ID,
                        "follow-through",
                        "style",
                        "show-reference",
                        "similarity",
                        "limits");
        Solution solution = solution(settings);
        board(settings);
        String english = text(open + "/README.md");
        String translated = open + "/README.zh-TW.md";
        return new Exercise(
                id,
                settings.number("order", 0, 0, 1_000_000),
                settings.text("title"),
                settings.has("unit") ? settings.text("unit") : Text.EMPTY,
                settings.has("teaches") ? settings.text("teaches") : Text.EMPTY,
                StudyPlan.in(settings),
                className(settings, solution),
                settings.flag("show-reference"),
                !settings.has("similarity") || settings.flag("similarity"),
                limits(settings.section("limits")),
                JavaLevel.in(settings),
                new Text(english, files.contains(translated) ? text(translated) : english),
                required(open + "/skeleton"),
                given(settings),
                new Environment(
                        Environment.allowedIn(settings),
                        jars(open + "/lib"),
                        otherFiles(open + "/resources"),
                        otherFiles(open + "/files")),
                Rubric.in(settings),
                solution);
    }

    Optional<BoardLayout> board() {
        return board(settings(open + "/exercise.yaml"));
    }

    /** It is written in place, or in a file of the exercise's folder or of the shared one. */
    private Optional<BoardLayout> board(YamlMapping settings) {
        if (!settings.has("board")) {
            return Optional.empty();
        }
        return Optional.of(
                BoardLayout.in(boardFile(settings).map(this::settings).orElseGet(() -> settings.section("board"))));
    }

    Optional<Widget> widget(String name) {
        String parent = Widget.FOLDER + "/" + name;
        if (!files.contains(parent + "/widget.html")) {
            return Optional.empty();
        }
        return Optional.of(new Widget(
                Widget.filled(text(parent + "/widget.html"), optionalSettings(parent + "/words.yaml")),
                otherFiles(parent).stream()
                        .filter(file -> file.path().matches("[\\w-]+\\.(js|css)"))
                        .collect(Collectors.toMap(CourseFile::path, file -> file))));
    }

    Optional<String> boardFile() {
        return boardFile(settings(open + "/exercise.yaml"));
    }

    private Optional<String> boardFile(YamlMapping settings) {
        if (!settings.has("board") || settings.isSection("board")) {
            return Optional.empty();
        }
        String own = open + "/" + settings.string("board");
        return Optional.of(files.contains(own) ? own : Course.SHARED_GIVEN + "/" + settings.string("board"));
    }

    /** Ordinary tests name the classes that they need, so with those it is optional. */
    private String className(YamlMapping settings, Solution solution) {
        if (!settings.has("class") && !solution.tests().isEmpty()) {
            List<Source> skeleton = required(open + "/skeleton");
            Source first = Stream.concat(skeleton.stream(), given(settings).stream())
                    .filter(source -> source.text().matches("(?s).*\\bvoid\\s+main\\s*\\(.*"))
                    .findFirst()
                    .orElse(skeleton.get(0));
            return first.name().replaceFirst("\\.java$", "");
        }
        String className = settings.string("class");
        if (!SourceVersion.isIdentifier(className) || SourceVersion.isKeyword(className)) {
            throw settings.mistake("class", Text.tr("write a class name without a package or .java"));
        }
        Pattern declaration = Pattern.compile(
                "\\b(class|interface|enum|record)\\s+" + Pattern.quote(className) + "(?!\\p{javaJavaIdentifierPart})");
        if (Stream.concat(required(open + "/skeleton").stream(), given(settings).stream())
                .noneMatch(source -> declaration.matcher(source.text()).find()
                        || (source.name().equals(className + ".java")
                                && COMPACT_MAIN.matcher(source.text()).find()))) {
            throw settings.mistake(
                    "class",
                    Text.tr("no file in skeleton or given declares {0}; use one name in both places", className));
        }
        return className;
    }

    private static Limits limits(YamlMapping limits) {
        limits.allowing("check-cpu-seconds", "submission-cpu-seconds", "heap-mib", "output-kib");
        Limits usual = Limits.DEFAULT;
        return new Limits(
                Duration.ofSeconds(limits.number(
                        "check-cpu-seconds", (int) usual.checkCpu().toSeconds(), 1, 600)),
                Duration.ofSeconds(limits.number(
                        "submission-cpu-seconds", (int) usual.submissionCpu().toSeconds(), 1, 3600)),
                limits.number("heap-mib", usual.heapMiB(), 32, 8192),
                limits.number("output-kib", usual.outputBytes() / 1024, 1, 4096) * 1024);
    }

    private Solution solution(YamlMapping settings) {
        TestSuite tests = new TestSuite(
                sources(hidden + "/tests"),
                otherFiles(hidden + "/tests").stream()
                        .filter(file -> !file.path().endsWith(".java"))
                        .toList(),
                jars(hidden + "/lib"),
                TestRule.in(settings.section("tests")));
        return new Solution(
                required(hidden + "/reference"),
                inCourse(
                        hidden + "/checks",
                        tests.isEmpty() ? required(hidden + "/checks") : sources(hidden + "/checks")),
                inCourse(SHARED, sources(SHARED)),
                tests,
                Helpers.in(settings),
                StudentTestRules.in(settings, this::everyWrong),
                StyleSettings.in(settings, List.of(open, Course.SHARED_GIVEN), files, this::text),
                game(settings));
    }

    private GameSources game(YamlMapping settings) {
        List<Source> own = inCourse(hidden + "/play", sources(hidden + "/play"));
        if (own.isEmpty()) {
            return GameSources.NONE;
        }
        if (!settings.has("board")) {
            throw settings.mistake("board", Text.tr("the game in {0}/play needs it; add it", hidden));
        }
        return new GameSources(own, inCourse(SHARED_PLAY, sources(SHARED_PLAY)));
    }

    private List<CourseFile> jars(String parent) {
        return otherFiles(parent).stream()
                .filter(file -> file.path().toLowerCase(Locale.ROOT).endsWith(".jar"))
                .toList();
    }

    private List<CourseFile> otherFiles(String parent) {
        return files.stream()
                .filter(path -> path.startsWith(parent + "/"))
                .map(path -> new CourseFile(folder, parent, path.substring(parent.length() + 1)))
                .toList();
    }

    private List<Source> given(YamlMapping settings) {
        List<Source> given = new ArrayList<>(sources(open + "/given"));
        for (String name : settings.has("given") ? settings.strings("given") : List.<String>of()) {
            given.add(new Source(name, text(Course.SHARED_GIVEN + "/" + name)));
        }
        return given.stream()
                .distinct()
                .sorted(Comparator.comparing(Source::path))
                .toList();
    }

    private List<Variant> variants(String kind, Function<String, Variant> reader) {
        return subfolders(hidden + "/" + kind).stream().map(reader).toList();
    }

    private WrongEdits wrongEdits() {
        String path = hidden + "/wrong.yaml";
        return WrongEdits.read(path, optionalSettings(path), required(hidden + "/reference"));
    }

    private List<Variant> wrong(WrongEdits edited) {
        return Stream.concat(variants("wrong", this::wrongIn).stream(), edited.answers().stream())
                .toList();
    }

    /** One that was left out would quietly change what the others are worth. */
    private List<Variant> everyWrong() {
        WrongEdits edited = wrongEdits();
        if (!edited.stale().isEmpty()) {
            throw new UsageException(edited.stale().get(0));
        }
        return wrong(edited);
    }

    private static List<Source> inCourse(String parent, List<Source> sources) {
        return sources.stream()
                .map(source -> new Source(parent + "/" + source.path(), source.text()))
                .toList();
    }

    private Variant wrongIn(String place) {
        YamlMapping expected = settings(place + "/expected.yaml").allowing("fails", "hint", StudentTestRules.ID);
        return Variant.wrong(lastName(place), place, required(place), expected);
    }

    private static String lastName(String path) {
        return path.replaceFirst(".*/", "");
    }

    private List<String> subfolders(String parent) {
        return files.stream()
                .filter(path -> path.startsWith(parent + "/") && path.indexOf('/', parent.length() + 1) > 0)
                .map(path -> path.substring(0, path.indexOf('/', parent.length() + 1)))
                .distinct()
                .toList();
    }

    private List<Source> required(String parent) {
        List<Source> sources = sources(parent);
        if (sources.isEmpty()) {
            throw new UsageException(Text.tr("The course has no Java file in {0}. Add one.", parent));
        }
        return sources;
    }

    private List<Source> sources(String parent) {
        return files.stream()
                .filter(path -> path.startsWith(parent + "/") && path.endsWith(".java"))
                .map(path -> new Source(path.substring(parent.length() + 1), text(path)))
                .toList();
    }

    /** Empty if the file is missing, or holds only comments. */
    private YamlMapping optionalSettings(String path) {
        boolean any = files.contains(path) && text(path).lines().anyMatch(line -> !line.matches("\\s*(#.*)?"));
        return any ? settings(path) : YamlMapping.parse(path, "{}");
    }

    private YamlMapping settings(String path) {
        return YamlMapping.parse(path, text(path));
    }

    private String text(String path) {
        if (!files.contains(path)) {
            String stem = path.substring(0, path.lastIndexOf('.') + 2).toLowerCase(Locale.ROOT);
            Text cure = files.stream()
                    .filter(other -> other.toLowerCase(Locale.ROOT).startsWith(stem))
                    .findFirst()
                    .map(other -> Text.tr("Add it, or rename {0}.", other.replaceFirst(".*/", "")))
                    .orElse(Text.tr("Add it."));
            throw new UsageException(
                    Text.tr("The course has no file {0}.", path).then(cure));
        }
        try {
            String text = UTF_8.newDecoder()
                    .decode(ByteBuffer.wrap(folder.read(path)))
                    .toString();
            return (text.startsWith("\uFEFF") ? text.substring(1) : text).replace("\r\n", "\n");
        } catch (CharacterCodingException e) {
            throw new UsageException(Text.tr("{0} is not UTF-8: save it again in that encoding.", path));
        } catch (IOException e) {
            throw unreadable(path, e);
        }
    }

    static UsageException unreadable(String path, IOException cause) {
        return new UsageException(Text.tr("Cannot read the course's {0}: {1}.", path, cause));
    }
}
