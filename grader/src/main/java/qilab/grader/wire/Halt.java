package qilab.grader.wire;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How and where a call ended, if not by returning.
 *
 * @param detail the exit status, the number of the forbidden use, or the limit that was passed; for an exception, 1
 *     if it arose in the submission's own code rather than in the JDK's
 * @param type the class of what was thrown, or of what could not be sent
 * @param frames innermost first
 */
public record Halt(Ending ending, long detail, String type, String message, List<Frame> frames) {

    @SuppressWarnings("EnumOrdinal") // Both JVMs run the same build.
    public static void write(@Nullable Halt halt, Out out) {
        out.putBoolean(halt != null);
        if (halt != null) {
            out.putInt(halt.ending().ordinal());
            out.putLong(halt.detail());
            out.putString(halt.type());
            out.putString(halt.message());
            Frame.write(halt.frames(), out);
        }
    }

    public static @Nullable Halt read(In in) {
        if (!in.getBoolean()) {
            return null;
        }
        Ending[] endings = Ending.values();
        return new Halt(
                endings[in.getIndex(endings.length)], in.getLong(), in.getString(), in.getString(), Frame.read(in));
    }
}
