package qilab.grader.worker.hook;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/**
 * Stands in for {@code FileDescriptor}. The real descriptors carry the wire, so these lead to the streams that the
 * worker had installed at the last reset, whatever the submission has passed to {@code System.setOut} since.
 */
public final class StandardStream {
    // Not constants: these have to be spelt as FileDescriptor spells them.
    public static StandardStream in = new StandardStream();
    public static StandardStream out = new StandardStream();
    public static StandardStream err = new StandardStream();

    private static InputStream installedIn = System.in;
    private static OutputStream installedOut = System.out;
    private static OutputStream installedErr = System.err;

    private StandardStream() {}

    static void reset() {
        installedIn = System.in;
        installedOut = System.out;
        installedErr = System.err;
    }

    InputStream input() throws IOException {
        if (this != in) {
            throw new IOException("Bad file descriptor");
        }
        return installedIn;
    }

    OutputStream output() throws IOException {
        if (this == in) {
            throw new IOException("Bad file descriptor");
        }
        return this == out ? installedOut : installedErr;
    }
}
