package qilab.grader.sandbox;

import org.jspecify.annotations.Nullable;

/** A worker failed through no fault of the submission's, so another try may succeed. */
public final class Fault extends RuntimeException {
    private static final long serialVersionUID = 1;

    public Fault(String reason) {
        super(reason);
    }

    Fault(String reason, @Nullable Throwable cause) {
        super(reason, cause);
    }
}
