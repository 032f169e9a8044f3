package qilab.grader.worker.hook;

import qilab.grader.wire.Ending;

/** The ways in which a submission's own code ends a call. */
public final class Endings {
    private Endings() {}

    /** What a refused method throws in place of its body. */
    public static Error forbidden(int violation) {
        return Stop.because(Ending.FORBIDDEN, violation);
    }

    @SuppressWarnings("DoNotCallSuggester") // Only rewritten class files call it.
    public static void exit(int status) {
        throw Stop.because(Ending.EXITED, status);
    }

    public static void exit(Runtime runtime, int status) {
        exit(status);
    }
}
