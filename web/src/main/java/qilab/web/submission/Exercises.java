package qilab.web.submission;

import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.util.List;
import qilab.grader.cache.Cache;
import qilab.grader.course.Course;
import qilab.grader.course.Exercise;
import qilab.grader.feedback.UsageException;
import qilab.grader.intake.Intake;
import qilab.web.http.Refusal;

/** The exercises that the site offers. Every route finds its exercise here. */
public final class Exercises {
    private final Course course;
    private final Cache cache;
    private final List<Exercise> all;

    /** Reads the whole course, so that a mistake in it shows before the site starts. */
    public Exercises(Course course, Cache cache) {
        this.course = course;
        this.cache = cache;
        this.all = course.exercises();
    }

    /** In teaching order. */
    public List<Exercise> all() {
        return all;
    }

    /** The one that the path's {@code {id}} names. */
    public Exercise of(Context ctx) {
        try {
            return course.exercise(ctx.pathParam("id"));
        } catch (UsageException unknown) {
            throw new Refusal(HttpStatus.NOT_FOUND, unknown.text());
        }
    }

    public Intake intake(Exercise exercise) {
        return new Intake(exercise, null, cache);
    }
}
