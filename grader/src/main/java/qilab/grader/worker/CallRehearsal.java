package qilab.grader.worker;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import qilab.grader.wire.CallBatch;
import qilab.grader.wire.FrameReader;
import qilab.grader.wire.FrameWriter;
import qilab.grader.wire.PortableRandom;
import qilab.grader.wire.Protocol;
import qilab.grader.wire.SharedValues;
import qilab.grader.wire.ValueWriter;
import qilab.grader.worker.hook.StandIns;
import qilab.grader.worker.hook.Watch;

/**
 * Makes calls on a method of our own while a worker waits, so that a submission's first calls find their classes loaded
 * and linked. It always does the same, since what ran before decides a submission's identity hash codes.
 */
final class CallRehearsal {
    private static final CallBatch.Target DEAL = new CallBatch.Target(
            CallRehearsal.class.getName(), "deal", "([ILjava/util/Random;Ljava/lang/String;I)Ljava/util/List;", true);

    private static final int PIECES = 32;
    private static final int TRIALS = 8;

    private CallRehearsal() {}

    /** Returns the reply to the last batch. */
    static FrameWriter run(WorkerStreams console) throws IOException {
        console.install();
        StandIns.reset(true, true);
        HeldObjects kept = new HeldObjects(new SubmissionLoader(Map.of()));
        ClassLoader ours = CallRehearsal.class.getClassLoader();
        new BatchCaller(request(CallBatch.ALL, kept), new HeldObjects(ours), console).run();
        return new BatchCaller(request(0, kept), new HeldObjects(ours), console).run();
    }

    static List<String> deal(int[] pieces, Random random, String name, int cell) {
        int base = Watch.enter(0);
        for (int i = 0; i < pieces.length; i++) {
            Watch.at(base, 0, i);
            pieces[i] = random.nextInt(pieces.length);
        }
        Watch.called(0, new Object[] {pieces, cell});
        Watch.leave(base);
        System.out.println(name.concat(Integer.toString(pieces[cell])));
        return new ArrayList<>(List.of(name));
    }

    private static FrameReader request(int keep, HeldObjects kept) throws IOException {
        List<PortableRandom> generators = List.of(PortableRandom.strong(1));
        FrameWriter frame = new FrameWriter(Protocol.CALLS);
        new CallBatch(List.of(DEAL), 1, keep == CallBatch.ALL ? 1 : TRIALS, keep, 64, false, generators).write(frame);
        kept.shared().writeStart(SharedValues.Scope.RESULT, frame, kept);
        frame.putInt(0);
        new ValueWriter(frame, generators, List.of()).with(kept).forArguments().write(new Object[] {
            new int[PIECES], generators.get(0), "將", 1
        });
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        frame.sendTo(bytes);
        FrameReader request = FrameReader.receive(new ByteArrayInputStream(bytes.toByteArray()));
        request.getByte();
        return request;
    }
}
