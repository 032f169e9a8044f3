package qilab.grader.check;

import java.util.List;
import java.util.stream.Stream;
import qilab.grader.feedback.Text;

/**
 * The student's code threw an exception. A check may catch this and go on; if it does not, it fails with the student's
 * own frames. A passed limit is a plain {@link Failure} instead, after which every further call fails too.
 */
public final class Thrown extends Failure {
    private static final long serialVersionUID = 1;

    private final String type;
    private final transient List<String> superclasses;
    private final String detail;

    public Thrown(String type, Text text) {
        this(type, List.of(), "", text);
    }

    public Thrown(String type, List<String> superclasses, String detail, Text text) {
        super(text);
        this.type = type;
        this.superclasses = superclasses;
        this.detail = detail;
    }

    /** The exception's class, such as {@code java.lang.IllegalArgumentException}. */
    public String type() {
        return type;
    }

    /** The start of the exception's own message; empty if it has none. */
    public String detail() {
        return detail;
    }

    /**
     * Whether the exception is of this class or a subclass. A skeleton's "not written yet" has no superclasses.
     *
     * @param className a full name, which only that class has, or a simple one
     */
    public boolean is(String className) {
        return Stream.concat(Stream.of(type), superclasses.stream())
                .anyMatch(name -> name.equals(className)
                        || name.replaceFirst(".*[.$]", "").equals(className));
    }
}
