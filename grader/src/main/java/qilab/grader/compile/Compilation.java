package qilab.grader.compile;

import java.util.List;
import qilab.grader.feedback.Problem;
import qilab.grader.feedback.Text;

/** What came of compiling a submission. */
public sealed interface Compilation {
    /** @param notes what the report should say about which files and class were used */
    record Compiled(Program program, List<Text> notes) implements Compilation {}

    /** The sources have errors. */
    record Failed(List<Problem> problems, List<Text> notes) implements Compilation {}

    /** There is no usable class, there are rival versions of it, or the compiler passed a limit. */
    record Rejected(List<Problem> problems) implements Compilation {}
}
