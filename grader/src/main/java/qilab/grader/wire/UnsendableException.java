package qilab.grader.wire;

/** A value that cannot cross the wire. The message is its type's name, or empty if it is only too large or too deep. */
public final class UnsendableException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public UnsendableException(String type) {
        super(type);
    }
}
