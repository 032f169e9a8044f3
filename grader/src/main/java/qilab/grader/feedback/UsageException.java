package qilab.grader.feedback;

/** The user asked for something that cannot be done. The text is one sentence that names the cause. */
public final class UsageException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Text text;

    public UsageException(Text text) {
        super(text.en());
        this.text = text;
    }

    /** A mistake on one line of a course's file. The cure has no full stop. */
    public static UsageException at(String file, int line, Text cure) {
        return new UsageException(Text.tr("{0}, line {1}: {2}.", file, line, cure));
    }

    public Text text() {
        return text;
    }
}
