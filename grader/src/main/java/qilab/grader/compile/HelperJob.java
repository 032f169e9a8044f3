package qilab.grader.compile;

/**
 * Work on students' sources, other than compiling, that must be possible to stop. It is a public record, which is
 * copied to a compiler's JVM and run there within that JVM's limits. No student code may run in it.
 *
 * @param <T> a public record. It and the job hold only what {@link CompilerMessages} can carry
 */
public interface HelperJob<T> {
    Class<T> answerType();

    T run();
}
