package qilab.grader.proxy;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import qilab.grader.compile.Program;
import qilab.grader.course.CourseFile;
import qilab.grader.course.Environment;
import qilab.grader.course.Permission;
import qilab.grader.feedback.Evidence.Place;
import qilab.grader.feedback.Source;
import qilab.grader.feedback.Visible;
import qilab.grader.guard.Violation;
import qilab.grader.sandbox.RecordingListener;
import qilab.grader.wire.Delivery;
import qilab.grader.wire.FrameWriter;
import qilab.grader.wire.Protocol;
import qilab.grader.wire.StackFrame;

/**
 * A submission that is ready to run.
 *
 * @param classes the class files that a worker loads, after the allow-list has rewritten them
 * @param violations the forbidden uses that those class files refer to by number
 * @param recording hears the steps of classes that report them; null for all others
 */
public record GuardedProgram(
        Program program,
        Map<String, byte[]> classes,
        List<Violation> violations,
        Environment environment,
        @Nullable RecordingListener recording) {
    public GuardedProgram(
            Program program, Map<String, byte[]> classes, List<Violation> violations, Environment environment) {
        this(program, classes, violations, environment, null);
    }
    /** Frames that give a worker the exercise's resources and working files. */
    public List<FrameWriter> surroundings() {
        List<FrameWriter> frames = Delivery.RESOURCE.frames(CourseFile.contents(environment.resources()));
        frames.addAll(Delivery.WORKING_FILE.frames(CourseFile.contents(environment.files())));
        return frames;
    }

    /** The frame after which it starts afresh. */
    public FrameWriter reset(boolean fixedSeeds, boolean fixedClock) {
        return reset(fixedSeeds, fixedClock, false);
    }

    /** @param sameClasses whether the classes that are loaded may stay, since they have no {@link StaticState} */
    FrameWriter reset(boolean fixedSeeds, boolean fixedClock, boolean sameClasses) {
        FrameWriter frame = new FrameWriter(Protocol.RESET);
        // A thread that is left over could hold the lock of a class.
        frame.putBoolean(sameClasses && !environment.allows(Permission.THREADS));
        frame.putBoolean(fixedSeeds);
        frame.putBoolean(fixedClock && !environment.allows(Permission.THREADS));
        frame.putBoolean(environment.allows(Permission.FILES));
        frame.putBoolean(environment.allows(Permission.THREADS));
        return frame;
    }

    /** The student's own lines among these frames, with immediate repeats left out. Nothing in a frame is believed. */
    public List<Place> places(List<StackFrame> frames) {
        List<Place> places = new ArrayList<>();
        for (StackFrame frame : frames) {
            Program.Unit unit = program.units().get(frame.file());
            if (unit != null && !unit.given() && frame.line() > 0) {
                Place place = place(unit, frame.line(), frame.method());
                if (!places.contains(place)) {
                    places.add(place);
                }
            }
        }
        return places;
    }

    /** @param method as the class file names it */
    public static Place place(Program.Unit unit, int line, String method) {
        return place(unit.source(), line, method);
    }

    public static Place place(Source source, int line, String method) {
        String written = method.replaceFirst("^lambda\\$(.*)\\$\\d+$", "$1");
        String name =
                switch (written) {
                    case "<clinit>" -> "static";
                    case "<init>" -> "new";
                    default -> Visible.shortened(written, 60);
                };
        return new Place(source.path(), line, name, source.quote(line));
    }
}
