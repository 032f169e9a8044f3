package qilab.grader.wire;

/** Bytes that no honest peer would have sent. It is the only exception that decoding throws. */
public final class MalformedException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public MalformedException(String reason) {
        super(reason);
    }
}
