package qilab.grader.importer;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import qilab.grader.Grader;
import qilab.grader.authoring.NewExercise;
import qilab.grader.authoring.mutation.ParallelGrading;
import qilab.grader.cache.Cache;
import qilab.grader.cache.ScratchFolder;
import qilab.grader.course.Course;
import qilab.grader.feedback.Source;
import qilab.grader.feedback.Text;
import qilab.grader.feedback.UsageException;
import qilab.grader.intake.UnreadableFileException;
import qilab.grader.report.Report;

/** Imports projects into one course, which is made if it is new. */
public final class CourseImport {
    private static final int LONGEST_ID = 60;

    private final Path root;
    private final Optional<Course> course;
    private final List<ProjectFolder> projects;
    private final List<String> ids;
    private final ImportOptions options;

    /** @throws UsageException if the path holds no project, or the options do not suit it */
    public CourseImport(Path path, Path root, @Nullable String id, ImportOptions options) {
        this.root = root;
        this.options = options;
        if (Files.isRegularFile(root)
                || path.toAbsolutePath()
                        .normalize()
                        .equals(root.toAbsolutePath().normalize())) {
            throw new UsageException(
                    Text.tr("{0} cannot be the course. Name a folder of its own with --course.", root));
        }
        course = Files.isDirectory(root.resolve("exercises")) ? Optional.of(Course.at(root)) : Optional.empty();
        projects = ProjectFolder.allIn(path, root);
        if (projects.size() > 1 && (id != null || options.skeleton() != null)) {
            throw new UsageException(Text.tr(
                    "--id and --skeleton are for one project, but {0} holds {1}, such as {2} and {3}.",
                    path,
                    projects.size(),
                    projects.get(0).top(),
                    projects.get(1).top()));
        }
        ids = id == null ? ids(projects) : List.of(NewExercise.usableId(id));
    }

    public int size() {
        return projects.size();
    }

    /**
     * @param grader is for importing only: it remembers each exercise by its draft, whose files are then deleted
     * @param progress hears of each project as it ends, from any thread
     */
    public List<ImportOutcome> run(Grader grader, Cache cache, int parallel, Consumer<ImportOutcome> progress) {
        int last = course.stream()
                .flatMap(present -> present.ids().stream().map(id -> orderOf(present, id)))
                .max(Integer::compare)
                .orElse(0);
        return ParallelGrading.map(IntStream.range(0, size()).boxed().toList(), parallel, index -> {
            ImportOutcome outcome;
            try (ScratchFolder draft = cache.scratch()) {
                outcome = importOne(index, Math.min(last + 10 * (index + 1), 1_000_000), grader, draft.path());
            } catch (UsageException mistake) {
                outcome = new ImportOutcome(ids.get(index), false, mistake.text(), List.of());
            } catch (IOException | RuntimeException e) {
                outcome = new ImportOutcome(
                        ids.get(index),
                        false,
                        ProjectFolder.unreadable(projects.get(index).named(), e).text(),
                        List.of());
            }
            progress.accept(outcome);
            return outcome;
        });
    }

    private ImportOutcome importOne(int index, int order, Grader grader, Path draft) throws IOException {
        String id = ids.get(index);
        if (ids.indexOf(id) != index) {
            throw new UsageException(Text.tr(
                    "{0} would get the id of another project. Import it alone, with --id.",
                    projects.get(index).named()));
        }
        ExerciseUpdate update = new ExerciseUpdate(course, id);
        ProjectContents contents = new ProjectContents(projects.get(index), options);
        chooseGiven(contents.roles, update.sources("exercises/" + id + "/given/"));
        List<Text> kept = update.take(contents.files(id));
        update.set(contents.settings(update.settings(), update.sources("solutions/" + id + "/tests/"), order));
        copySharedCode(draft);
        ReferenceTrial trial = new ReferenceTrial(grader, update, draft, id);
        List<Text> missing = Stream.of(contents.missingLibraries())
                .filter(text -> !text.equals(Text.EMPTY))
                .toList();
        if (!trial.report().fullMarks()) {
            Text heading = trial.report().status() == Report.Status.GRADED
                    ? Text.tr(
                            "The reference in {0} fails its own tests, so nothing was written.",
                            projects.get(index).named())
                    : Text.tr(
                            "The code in {0} cannot be graded, so nothing was written.",
                            projects.get(index).named());
            return new ImportOutcome(
                    id,
                    false,
                    heading,
                    Stream.concat(missing.stream(), trial.faults().stream()).toList());
        }
        List<Text> details = Stream.of(trial.findings(), missing, contents.notes, kept)
                .flatMap(List::stream)
                .distinct()
                .toList();
        try {
            update.applyTo(root);
        } catch (IOException e) {
            throw new UsageException(Text.tr(
                    "Cannot write the course in {0} ({1}): choose a folder that you can write to.",
                    root, UnreadableFileException.reason(e)));
        }
        Text heading = update.isNew()
                ? Text.tr("Imported {0}: {1} tests, {2} points. The reference passes all of them.")
                : Text.tr("Updated {0}: {1} tests, {2} points. The reference passes all of them.");
        return new ImportOutcome(
                id,
                true,
                heading.with(id, trial.report().checks().size(), trial.report().maxScore()),
                details);
    }

    /** Without {@code --given}, what was given stays given. */
    private void chooseGiven(SourceRoles roles, List<Source> earlier) {
        if (options.given().isEmpty()) {
            roles.give(source -> roles.reference.containsValue(source)
                    && earlier.stream()
                            .anyMatch(old -> old.path().equals(source.source().path())));
        }
        for (String pattern : size() == 1 ? options.given() : List.<String>of()) {
            if (roles.given.values().stream().noneMatch(source -> SourceRoles.matches(pattern, source))) {
                throw new UsageException(Text.tr(
                        "--given {0} matches none of these files: {1}.",
                        pattern, String.join(", ", roles.reference.keySet())));
            }
        }
        if (roles.reference.isEmpty()) {
            throw new UsageException(
                    Text.tr("All the code is given, so students have nothing to write. Narrow --given."));
        }
    }

    private void copySharedCode(Path draft) throws IOException {
        for (String shared : List.of("exercises/_shared", "solutions/_shared")) {
            for (Map.Entry<String, byte[]> file : course.map(present -> present.files(shared))
                    .orElse(Map.of())
                    .entrySet()) {
                Files.createDirectories(draft.resolve(file.getKey()).getParent());
                Files.write(draft.resolve(file.getKey()), file.getValue());
            }
        }
    }

    private static int orderOf(Course course, String id) {
        try {
            return course.exercise(id).order();
        } catch (UsageException thatExercisesOwnMistake) {
            return 0;
        }
    }

    /** Projects in folders of one name are told apart by the folders above them. */
    private static List<String> ids(List<ProjectFolder> projects) {
        List<String> plain = projects.stream()
                .map(project -> id(project, String.valueOf(project.named().getFileName())))
                .toList();
        return IntStream.range(0, plain.size())
                .mapToObj(index -> {
                    ProjectFolder project = projects.get(index);
                    return Collections.frequency(plain, plain.get(index)) == 1
                            ? plain.get(index)
                            : id(
                                    project,
                                    project.named().toFile().getParentFile().getName() + "-" + plain.get(index));
                })
                .toList();
    }

    /** A name with no Latin letter or digit gives way to that of the first class. */
    private static String id(ProjectFolder project, String name) {
        Stream<String> classes = project.files().stream()
                .map(file -> String.valueOf(file.getFileName()))
                .filter(file -> file.matches("(?!.*-info).*\\.java"))
                .map(file -> file.replaceFirst("(Tests?)?\\.java$", "").replaceAll("(?<=[a-z])(?=[A-Z])", "-"));
        return Stream.concat(Stream.of(name), classes)
                .map(text -> Normalizer.normalize(text, Normalizer.Form.NFKD)
                        .replaceAll("\\p{M}", "")
                        .toLowerCase(Locale.ROOT)
                        .replaceAll("[^a-z0-9]+", "-"))
                .map(text ->
                        text.substring(0, Math.min(text.length(), LONGEST_ID)).replaceAll("^-|-$", ""))
                .filter(text -> !text.isEmpty())
                .findFirst()
                .orElse("exercise");
    }
}
