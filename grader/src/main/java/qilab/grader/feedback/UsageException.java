package qilab.grader.feedback;

/** The user asked for something that cannot be done. The text is one sentence that names the cause. */
public final class UsageException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Text text;

    public UsageException(Text text) {
        super(text.en());
        this.text = text;
    }

    public Text text() {
        return text;
    }
}
