package qilab.grader.worker;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import org.junit.jupiter.api.Test;
import qilab.grader.wire.FrameReader;
import qilab.grader.wire.Interruption;
import qilab.grader.wire.Protocol;

class CallRehearsalTest {
    /** A rehearsal that failed halfway would only make workers slower, which no other test sees. */
    @Test
    void itsCallsReturn() throws IOException {
        PrintStream out = System.out;
        PrintStream err = System.err;
        InputStream in = System.in;
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            CallRehearsal.run(new WorkerStreams()).sendTo(bytes);
        } finally {
            System.setOut(out);
            System.setErr(err);
            System.setIn(in);
        }

        FrameReader reply = FrameReader.receive(new ByteArrayInputStream(bytes.toByteArray()));
        assertThat(reply.getByte()).isEqualTo(Protocol.REPLY);
        int trials = 0;
        for (; reply.getBoolean(); trials++) {
            assertThat(reply.getInts()).hasSize(32);
        }
        assertThat(trials).isEqualTo(8);
        assertThat(Interruption.read(reply)).isNull();
    }
}
