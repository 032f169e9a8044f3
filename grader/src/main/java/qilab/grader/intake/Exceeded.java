package qilab.grader.intake;

import java.io.IOException;

/** Reading stopped at a limit. */
final class Exceeded extends IOException {
    private static final long serialVersionUID = 1;

    private final Limit limit;

    Exceeded(Limit limit) {
        super(limit.rule().en());
        this.limit = limit;
    }

    Limit limit() {
        return limit;
    }
}
