package qilab.grader.worker;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import qilab.grader.wire.Delivery;
import qilab.grader.wire.FrameReader;
import qilab.grader.wire.Protocol;
import qilab.grader.wire.TestProgress;
import qilab.grader.wire.TestRequest;
import qilab.grader.worker.hook.InterruptionError;
import qilab.grader.worker.hook.StandIns;
import qilab.grader.worker.hook.SubmissionWorld;
import qilab.grader.worker.junit.JunitWarmUp;
import qilab.grader.worker.junit.TestSession;
import qilab.grader.worker.trace.StepRecorder;

/**
 * Serves one submission, and halts when its standard input ends.
 *
 * <p>Every grading pays for this JVM's start, so its code avoids lambdas and streams, whose first use costs tens of
 * milliseconds.
 */
public final class WorkerMain {
    private final InputStream requests = new BufferedInputStream(new FileInputStream(FileDescriptor.in));
    private final WorkerStreams console = new WorkerStreams();
    private final HeartbeatSender heartbeats;
    private final Map<Delivery, Map<String, byte[]>> files = new HashMap<>();
    private HeldObjects kept = new HeldObjects(new SubmissionLoader(Map.of()));

    private WorkerMain(OutputStream replies) {
        heartbeats = new HeartbeatSender(replies, console);
    }

    /** @param args any argument makes it ready for ordinary tests before it greets */
    public static void main(String[] args) {
        try {
            OutputStream replies = new FileOutputStream(FileDescriptor.out);
            WorkerMain worker = new WorkerMain(replies);
            worker.heartbeats.start();
            if (args.length > 0) {
                worker.console.install();
                JunitWarmUp.run(worker.console, false);
            } else {
                CallRehearsal.run(worker.console);
            }
            replies.write(ByteBuffer.allocate(8).putLong(Protocol.GREETING).array());
            if (args.length == 0) {
                IdleRehearsal rehearsal = new IdleRehearsal(worker.console);
                rehearsal.start();
                FrameReader first = FrameReader.receive(worker.requests);
                rehearsal.end();
                worker.serve(first);
            }
            while (true) {
                worker.serve(FrameReader.receive(worker.requests));
            }
        } catch (IOException parentHasGone) {
            Runtime.getRuntime().halt(0);
        } catch (InterruptedException | RuntimeException | Error e) {
            // A thread of the submission's must not keep this JVM alive.
            e.printStackTrace(new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8));
            Runtime.getRuntime().halt(1);
        }
    }

    private void serve(FrameReader request) throws IOException {
        switch (request.getByte()) {
            case Protocol.FORGET -> files.put(request.getEnum(Delivery.values()), new HashMap<>());
            case Protocol.FILE ->
                append(files(request.getEnum(Delivery.values())), request.getString(), request.getBytes());
            case Protocol.RESET -> {
                kept = new HeldObjects(
                        request.getBoolean() ? kept.loader() : new SubmissionLoader(files(Delivery.CLASS)));
                InterruptionError.clear();
                console.install();
                StandIns.reset(request.getBoolean(), request.getBoolean());
                SubmissionWorld.install(
                        request.getBoolean(),
                        request.getBoolean(),
                        files(Delivery.RESOURCE),
                        files(Delivery.WORKING_FILE));
            }
            case Protocol.RECORD -> heartbeats.carry(StepRecorder.start(request, console));
            case Protocol.INPUT -> console.input(request.getBytes());
            case Protocol.TESTS -> {
                heartbeats.busy();
                Map<String, byte[]> resources = new HashMap<>(files(Delivery.RESOURCE));
                resources.putAll(files(Delivery.TEST_RESOURCE));
                heartbeats.reply(new TestSession(TestRequest.read(request), console, this::report)
                        .run(files(Delivery.CLASS), resources)
                        .frame());
            }
            default -> {
                heartbeats.busy();
                heartbeats.reply(new BatchCaller(request, kept, console).run());
            }
        }
    }

    private void report(TestProgress progress) {
        try {
            heartbeats.reply(progress.frame());
            FrameReader.receive(requests);
            heartbeats.busy();
        } catch (IOException parentHasGone) {
            Runtime.getRuntime().halt(0);
        }
    }

    private Map<String, byte[]> files(Delivery kind) {
        return files.getOrDefault(kind, Map.of());
    }

    private static void append(Map<String, byte[]> files, String name, byte[] piece) {
        byte[] start = files.getOrDefault(name, new byte[0]);
        files.put(
                name,
                ByteBuffer.allocate(start.length + piece.length)
                        .put(start)
                        .put(piece)
                        .array());
    }
}
