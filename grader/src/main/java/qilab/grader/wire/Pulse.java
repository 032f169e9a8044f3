package qilab.grader.wire;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A busy worker's account of itself.
 *
 * @param cpuMillis its CPU time so far, for systems that do not tell the parent
 * @param waiting whether the submission is asleep or blocked
 * @param frames where the submission is, innermost first
 * @param halt a stop that the submission has caught and run on from
 * @param output what it has printed so far, when its output is being shown rather than checked
 */
public record Pulse(
        long cpuMillis,
        boolean waiting,
        List<Frame> frames,
        @Nullable Halt halt,
        byte[] output) {

    public Out frame() {
        Out out = new Out(Protocol.PULSE);
        out.putLong(cpuMillis);
        out.putBoolean(waiting);
        Frame.write(frames, out);
        Halt.write(halt, out);
        out.putBytes(output);
        return out;
    }

    public static Pulse read(In in) {
        return new Pulse(in.getLong(), in.getBoolean(), Frame.read(in), Halt.read(in), in.getBytes());
    }
}
