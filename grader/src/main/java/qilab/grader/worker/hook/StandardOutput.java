package qilab.grader.worker.hook;

import java.io.IOException;
import java.io.OutputStream;

/** Stands in for {@code FileOutputStream}, which students open on {@code FileDescriptor.out} to print UTF-8 on Windows. */
public class StandardOutput extends OutputStream {
    private final StandardStream stream;

    public StandardOutput(StandardStream stream) {
        this.stream = stream;
    }

    @Override
    public void write(int value) throws IOException {
        stream.output().write(value);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        stream.output().write(bytes, offset, length);
    }

    @Override
    public void flush() throws IOException {
        stream.output().flush();
    }
}
