package qilab.grader.sandbox;

import java.util.List;
import qilab.grader.course.CourseFile;
import qilab.grader.course.Exercise;
import qilab.grader.course.Limits;

/**
 * All that is fixed when a worker starts. One that was started ahead serves any request for its kind.
 *
 * @param withJunit whether it can run ordinary tests
 * @param libraries the jars that those tests need besides
 * @param blind whether tests are to learn only how a program behaves: exceptions there have no stack traces and name no
 *     variables, and tests' own time-outs do not count
 */
public record WorkerKind(int heapMiB, boolean withJunit, List<CourseFile> libraries, boolean blind) {
    /** JUnit and the tests' libraries get this much on top of what the submission may use. */
    private static final int JUNIT_HEAP_MIB = 32;

    public static WorkerKind plain(Limits limits) {
        return new WorkerKind(limits.heapMiB(), false, List.of(), false);
    }

    public static WorkerKind forTests(Exercise exercise) {
        return new WorkerKind(
                exercise.limits().heapMiB() + JUNIT_HEAP_MIB,
                true,
                exercise.solution().tests().libraries(),
                false);
    }

    public static WorkerKind blind(Limits limits) {
        return new WorkerKind(limits.heapMiB() + JUNIT_HEAP_MIB, true, List.of(), true);
    }

    /** One exercise may need a worker of each sort. */
    boolean isSameSort(WorkerKind other) {
        return withJunit == other.withJunit && blind == other.blind;
    }
}
