package qilab.grader.authoring;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import qilab.grader.course.Course;
import qilab.grader.feedback.Text;
import qilab.grader.feedback.UsageException;
import qilab.grader.feedback.Visible;

/** Adds an exercise to a course on disk, and makes the course if it is new. No file of the author's is replaced. */
public final class NewExercise {
    private final Path root;
    private final String id;

    /** @throws UsageException if the id is unusable or taken */
    public NewExercise(Path root, String id) {
        this.root = root;
        this.id = usableId(id);
        for (String half : List.of("exercises", "solutions")) {
            if (Files.exists(root.resolve(half).resolve(id), LinkOption.NOFOLLOW_LINKS)) {
                throw new UsageException(Text.tr(
                        "{0} exists already, so nothing was written: choose another id.",
                        root.resolve(half).resolve(id)));
            }
        }
    }

    /** Returns an id that a user typed, if an exercise may have it. */
    public static String usableId(String id) {
        if (id.length() > 60 || !id.matches("[a-z0-9]+(-[a-z0-9]+)*")) {
            throw new UsageException(Text.tr(
                    "\"{0}\" cannot be an id: use up to 60 small letters, digits and hyphens, as in word-count.",
                    Visible.shortened(id, 70)));
        }
        return id;
    }

    /**
     * Writes a small exercise that passes {@code verify}, in one language.
     *
     * @param tests whether it is graded by ordinary tests, and not by {@code @Check} methods
     */
    public void fromStarter(Locale language, boolean tests) {
        try {
            write(StarterExercise.files(id, 10 * (present().size() + 1), language, tests));
        } catch (IOException e) {
            throw unwritable(e);
        }
    }

    /** Copies an exercise of this course or, if it has none of that id, a built-in one. */
    public void fromCopy(String original) {
        List<String> present = present();
        if (!present.isEmpty()
                && !present.contains(original)
                && !Course.builtIn().ids().contains(original)) {
            throw new UsageException(Text.tr(
                    "There is no exercise \"{0}\" to copy. Your course has: {1}. qilab list shows the built-in ones.",
                    Visible.shortened(original, 60),
                    Text.list(present.stream().map(Text::plain).toList())));
        }
        try {
            write(
                    present.contains(original)
                            ? new ExerciseCopy(Course.at(root), original, id).whole()
                            : new ExerciseCopy(Course.builtIn(), original, id).forCourseOf(present));
        } catch (IOException e) {
            throw unwritable(e);
        }
    }

    private List<String> present() {
        return Files.isDirectory(root.resolve("exercises")) ? Course.at(root).ids() : List.of();
    }

    /** exercise.yaml comes last, so that a running site never sees half an exercise. */
    private void write(Map<String, byte[]> files) throws IOException {
        List<String> paths = files.keySet().stream()
                .sorted(Comparator.comparing(path -> path.endsWith("/exercise.yaml")))
                .toList();
        for (String path : paths) {
            Path file = root.resolve(path);
            Files.createDirectories(file.getParent());
            Files.write(file, files.get(path), StandardOpenOption.CREATE_NEW);
        }
        new IdeProject(root).add(id);
    }

    private UsageException unwritable(IOException cause) {
        return new UsageException(
                Text.tr("Cannot write the course in {0} ({1}): choose a folder that you can write to.", root, cause));
    }
}
