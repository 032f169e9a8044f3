package qilab.grader.wire;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A busy worker's account of itself.
 *
 * @param cpuMillis its CPU time so far, for systems that tell the parent nothing or too little
 * @param waiting whether the submission is asleep or blocked
 * @param frames where the submission is, innermost first
 * @param halt a stop that the submission has caught and run on from
 * @param output what it has printed so far, when its output is being shown rather than checked
 * @param closedInput the frames that closed {@code System.in}, if it was read after that
 */
public record Heartbeat(
        long cpuMillis,
        boolean waiting,
        List<StackFrame> frames,
        @Nullable Interruption halt,
        byte[] output,
        List<StackFrame> closedInput) {

    public FrameWriter frame() {
        FrameWriter out = new FrameWriter(Protocol.PULSE);
        out.putLong(cpuMillis);
        out.putBoolean(waiting);
        StackFrame.write(frames, out);
        Interruption.write(halt, out);
        out.putBytes(output);
        StackFrame.write(closedInput, out);
        return out;
    }

    public static Heartbeat read(FrameReader in) {
        return new Heartbeat(
                in.getLong(),
                in.getBoolean(),
                StackFrame.read(in),
                Interruption.read(in),
                in.getBytes(),
                StackFrame.read(in));
    }
}
