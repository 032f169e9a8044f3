package qilab.grader.wire;

import java.util.ArrayList;
import java.util.List;

/** A stack frame of the submission's own code. */
public record Frame(String file, String method, int line) {
    /** The most frames in one trace. */
    public static final int LIMIT = 64;

    static void write(List<Frame> frames, Out out) {
        out.putInt(frames.size());
        for (Frame frame : frames) {
            out.putString(frame.file());
            out.putString(frame.method());
            out.putInt(frame.line());
        }
    }

    static List<Frame> read(In in) {
        List<Frame> frames = new ArrayList<>();
        for (int left = in.getIndex(LIMIT + 1); left > 0; left--) {
            frames.add(new Frame(in.getString(), in.getString(), in.getInt()));
        }
        return frames;
    }
}
