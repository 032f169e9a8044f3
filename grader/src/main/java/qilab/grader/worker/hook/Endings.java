package qilab.grader.worker.hook;

import qilab.grader.wire.Ending;

/** The ways in which a submission's own code ends a call. */
public final class Endings {
    private Endings() {}

    /** What a refused method throws in place of its body. */
    public static Error forbidden(int violation) {
        return Stop.because(Ending.FORBIDDEN, violation);
    }

    public static void exit(int status) {
        throw Stop.because(Ending.EXITED, status);
    }

    public static void exit(Runtime runtime, int status) {
        exit(status);
    }
}
