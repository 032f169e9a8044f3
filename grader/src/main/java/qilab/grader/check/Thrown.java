package qilab.grader.check;

import qilab.grader.feedback.Text;

/**
 * The student's code threw an exception. A check may catch this and go on; if it does not, it fails with the student's
 * own frames. A passed limit is a plain {@link Failure} instead, after which every further call fails too.
 */
public final class Thrown extends Failure {
    private static final long serialVersionUID = 1;

    private final String type;

    public Thrown(String type, Text text) {
        super(text);
        this.type = type;
    }

    /** The exception's class, such as {@code java.lang.IllegalArgumentException}. */
    public String type() {
        return type;
    }
}
