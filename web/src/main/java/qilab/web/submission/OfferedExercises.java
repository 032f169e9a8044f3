package qilab.web.submission;

import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import qilab.grader.cache.Cache;
import qilab.grader.course.BoardLayout;
import qilab.grader.course.Course;
import qilab.grader.course.CourseFile;
import qilab.grader.course.Exercise;
import qilab.grader.course.Widget;
import qilab.grader.feedback.Text;
import qilab.grader.feedback.UsageException;
import qilab.grader.feedback.Visible;
import qilab.grader.intake.Intake;
import qilab.web.assignment.TermsStore;
import qilab.web.http.RefusedRequest;
import qilab.web.http.Visitor;

/** The exercises that the site offers. Every route finds its exercise here. */
public final class OfferedExercises {
    private final Supplier<Course> course;
    private final Cache cache;
    private final Function<String, Predicate<String>> released;
    private final Consumer<Exercise> watcher;

    /**
     * Reads the whole course once, so that a mistake in it shows before the site starts.
     *
     * @param course asked at every request, so that it can follow an author's edits
     */
    public OfferedExercises(Supplier<Course> course, Cache cache) {
        this(course, cache, account -> id -> true, exercise -> {});
        course.get().exercises();
    }

    private OfferedExercises(
            Supplier<Course> course,
            Cache cache,
            Function<String, Predicate<String>> released,
            Consumer<Exercise> watcher) {
        this.watcher = watcher;
        this.course = course;
        this.cache = cache;
        this.released = released;
    }

    /** Reads nothing yet, so a course that is missing or broken fails only the requests that need it. */
    public static OfferedExercises unread(Supplier<Course> course, Cache cache) {
        return new OfferedExercises(course, cache, account -> id -> true, exercise -> {});
    }

    /** For a classroom, where a student finds no trace of an exercise before its release. */
    public OfferedExercises releasedBy(TermsStore terms) {
        return new OfferedExercises(course, cache, terms::released, watcher);
    }

    /** @param next sees each exercise, as its files are now, before a page does */
    public OfferedExercises watchedBy(Consumer<Exercise> next) {
        return new OfferedExercises(course, cache, released, next);
    }

    /** An exercise that its author has just broken is left out, so the others stay open. */
    public Catalogue all() {
        return catalogue(id -> true);
    }

    public Catalogue releasedTo(String account) {
        return catalogue(released.apply(account));
    }

    private Catalogue catalogue(Predicate<String> wanted) {
        Course now = course.get();
        List<Exercise> readable = new ArrayList<>();
        List<Text> mistakes = new ArrayList<>();
        List<String> unreadable = new ArrayList<>();
        for (String id : now.ids().stream().filter(wanted).toList()) {
            try {
                readable.add(now.exercise(id));
            } catch (UsageException mistake) {
                mistakes.add(mistake.text());
                unreadable.add(id);
            }
        }
        readable.forEach(watcher);
        readable.sort(Comparator.comparingInt(Exercise::order));
        return new Catalogue(readable, mistakes, unreadable);
    }

    /** The one that the path's {@code {id}} names. */
    public Exercise of(Context ctx) {
        String id = ctx.pathParam("id");
        Exercise exercise = Optional.of(id)
                .filter(released.apply(Visitor.of(ctx).account()))
                .flatMap(course.get()::find)
                .orElseThrow(() -> new RefusedRequest(
                        HttpStatus.NOT_FOUND,
                        Text.tr("This course has no exercise \"{0}\".", Visible.shortened(id, 60))));
        watcher.accept(exercise);
        return exercise;
    }

    /** @throws UsageException if it has left the course, or has a mistake */
    Exercise named(String id) {
        return course.get().exercise(id);
    }

    Course course() {
        return course.get();
    }

    /** @param path in the exercise's own folder */
    public Optional<CourseFile> attachment(Exercise exercise, String path) {
        return course.get().attachment(exercise.id(), path);
    }

    public Optional<BoardLayout> board(Exercise exercise) {
        return course.get().board(exercise.id());
    }

    public Optional<Widget> widget(Exercise exercise, String name) {
        return course.get().widget(exercise.id(), name);
    }

    public Intake intake(Exercise exercise) {
        return new Intake(exercise, null, cache);
    }

    /**
     * @param exercises in teaching order
     * @param unreadable the ids of those that have the mistakes
     */
    public record Catalogue(List<Exercise> exercises, List<Text> mistakes, List<String> unreadable) {
        public List<String> ids() {
            return Stream.concat(exercises.stream().map(Exercise::id), unreadable.stream())
                    .toList();
        }
    }
}
