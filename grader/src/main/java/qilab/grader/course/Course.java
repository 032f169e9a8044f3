package qilab.grader.course;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import qilab.grader.feedback.Text;
import qilab.grader.feedback.UsageException;
import qilab.grader.feedback.Visible;

/** A set of exercises. Each is read when it is first asked for; a mistake in its files is a {@link UsageException}. */
public final class Course {
    /** Given code, boards and widgets that several exercises may name. */
    static final String SHARED_GIVEN = "exercises/_shared";

    private final CourseFiles folder;
    private final List<String> ids;
    private final Map<String, Exercise> loaded = new ConcurrentHashMap<>();

    private Course(CourseFiles folder) {
        this.folder = folder;
        try {
            ids = folder.files("exercises").stream()
                    // A misnamed exercise.yaml is a mistake to report, not a reason to pass its folder over.
                    .filter(path -> path.matches("exercises/[^/]+/(?i:exercise\\.ya?ml[^/]*|skeleton/.+)"))
                    .map(path -> path.split("/", -1)[1])
                    .distinct()
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static Course builtIn() {
        return new Course(CourseFiles.builtIn());
    }

    public static Course at(Path root) {
        if (!Files.isDirectory(root.resolve("exercises"))) {
            throw new UsageException(Text.tr("{0} is not a course: it has no folder named exercises.", root));
        }
        return new Course(new CourseFiles.OnDisk(root));
    }

    /** In teaching order. */
    public List<Exercise> exercises() {
        return ids.stream()
                .map(this::exercise)
                .sorted(Comparator.comparingInt(Exercise::order))
                .toList();
    }

    public Optional<Exercise> find(String id) {
        return ids.contains(id)
                ? Optional.of(loaded.computeIfAbsent(id, key -> new ExerciseReader(folder, key).read()))
                : Optional.empty();
    }

    /** In the order of their names. No exercise is read. */
    public List<String> ids() {
        return ids;
    }

    /** As {@link #find}, for an id that a user typed. */
    public Exercise exercise(String id) {
        return find(known(id)).orElseThrow();
    }

    /** How an exercise's board is drawn, if it has one. Read anew each time. */
    public Optional<BoardLayout> board(String id) {
        return new ExerciseReader(folder, known(id)).board();
    }

    /**
     * A widget that an exercise's statement names, read anew each time. Every course has the built-in one's, unless it
     * has its own of that name.
     */
    public Optional<Widget> widget(String id, String name) {
        return new ExerciseReader(folder, known(id))
                .widget(name)
                .or(() -> new ExerciseReader(CourseFiles.builtIn(), id).widget(name));
    }

    /** Read anew each time. */
    public AuthorFiles supplement(String id) {
        return new ExerciseReader(folder, known(id)).supplement();
    }

    /** Every file below a folder of the course, such as {@code exercises/ID}, by its path in the course. */
    public Map<String, byte[]> files(String parent) {
        Map<String, byte[]> files = new TreeMap<>();
        try {
            for (String path : folder.files(parent)) {
                files.put(path, folder.read(path));
            }
        } catch (IOException e) {
            throw ExerciseReader.unreadable(parent, e);
        }
        return files;
    }

    /** The files of an exercise that students may see, by their paths in the course. */
    public Map<String, byte[]> openFiles(String id) {
        Map<String, byte[]> files = files("exercises/" + known(id));
        Map<String, byte[]> shared = files(SHARED_GIVEN);
        exercise(id).given().stream()
                .filter(source -> !files.containsKey("exercises/" + id + "/given/" + source.path()))
                .map(source -> SHARED_GIVEN + "/" + source.path())
                .forEach(path -> files.put(path, shared.get(path)));
        new ExerciseReader(folder, id).boardFile().ifPresent(path -> files.putIfAbsent(path, shared.get(path)));
        exercise(id).solution().style().stream()
                .flatMap(style -> style.files().stream())
                .forEach(file -> files.putIfAbsent(file.path(), shared.get(file.path())));
        return files;
    }

    /** The files of an exercise's wrong answers if grading needs them, as it does for students' own tests. */
    public Map<String, byte[]> faultFiles(String id) {
        if (!exercise(id).solution().studentTests().asked()) {
            return Map.of();
        }
        Map<String, byte[]> files = files("solutions/" + id);
        files.keySet().removeIf(path -> !path.matches("solutions/[^/]+/wrong(\\.yaml|/.*)"));
        return files;
    }

    /**
     * A file of {@code exercises/ID}, by exactly the path that the folder lists for it. A link on disk that leads out
     * of that folder counts as no file.
     */
    public Optional<CourseFile> attachment(String id, String path) {
        String open = "exercises/" + known(id);
        try {
            if (!folder.files(open).contains(open + "/" + path)) {
                return Optional.empty();
            }
            boolean outside = folder instanceof CourseFiles.OnDisk disk
                    && !disk.root()
                            .resolve(open + "/" + path)
                            .toRealPath()
                            .startsWith(disk.root().resolve(open).toRealPath());
            return outside ? Optional.empty() : Optional.of(new CourseFile(folder, open, path));
        } catch (IOException e) {
            throw ExerciseReader.unreadable(open, e);
        }
    }

    /** Returns an id that a user typed, if there is such an exercise. */
    public String known(String id) {
        if (ids.contains(id)) {
            return id;
        }
        throw new UsageException(Text.tr(
                "There is no exercise \"{0}\"; the course has: {1}.",
                Visible.shortened(id, 60),
                Text.list(ids.stream().map(Text::plain).toList())));
    }
}
