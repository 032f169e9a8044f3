package qilab.grader.worker.hook;

import java.io.IOException;
import java.io.InputStream;

/** Stands in for a {@code FileInputStream} on {@code FileDescriptor.in}. */
public class StandardInput extends InputStream {
    private final StandardStream stream;

    public StandardInput(StandardStream stream) {
        this.stream = stream;
    }

    @Override
    public int read() throws IOException {
        return stream.input().read();
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
        return stream.input().read(bytes, offset, length);
    }

    @Override
    public int available() throws IOException {
        return stream.input().available();
    }
}
