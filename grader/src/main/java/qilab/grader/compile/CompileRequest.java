package qilab.grader.compile;

import java.util.List;
import java.util.Map;
import qilab.grader.compile.select.ExpectedClasses;
import qilab.grader.feedback.Source;

/** Work for a helper. Jars are given by their paths. */
sealed interface CompileRequest {
    /** The level of Java to compile as. */
    int level();

    long cpuNanos();

    /**
     * Answered by a {@link Compilation}.
     *
     * @param checked the skeleton's words that checks or tests use; main may call such a method though it is missing
     * @param libraries the jars that the submission may use
     * @param testLibraries those that it must neither see nor join
     */
    record OfSubmission(
            String className,
            List<Source> sources,
            List<Source> given,
            List<Source> skeleton,
            ExpectedClasses expected,
            List<String> checked,
            List<String> libraries,
            List<String> testLibraries,
            int level,
            long cpuNanos)
            implements CompileRequest {}

    /** Answered by what the job returns. */
    record OfJob(HelperJob<?> job, int level, long cpuNanos) implements CompileRequest {}

    /**
     * Answered by {@link CompiledTests}.
     *
     * @param isReference whether the submission is the reference, so that an error is the author's and ends the work
     * @param mayBeHidden whether the tests are the author's, so that an error that has no test to belong to is not told
     */
    record OfTests(
            List<Source> tests,
            Map<String, byte[]> submission,
            Map<String, byte[]> reference,
            boolean isReference,
            boolean mayBeHidden,
            List<String> libraries,
            int level,
            long cpuNanos)
            implements CompileRequest {}
}
