package qilab.grader.wire;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;

/**
 * How far a run of ordinary tests has come. The worker then waits for {@link Protocol#GO_ON}, so that its parent can set
 * the next limit.
 *
 * @param finished the checks that have got their outcome since the last report
 * @param next the checks that are lost if the worker is: the one that starts, or all that wait for a class's set-up
 * @param probes the coverage probes that have been passed so far, if any class has them
 */
public record TestProgress(List<TestOutcome> finished, List<String> next, State state, BitSet probes) {
    /** The failures after which a worker is {@link State#SPOILT}. */
    public static final Set<InterruptionKind> SPOILING =
            Set.of(InterruptionKind.EXITED, InterruptionKind.HEAP, InterruptionKind.TOO_SLOW);

    /** What the worker does after this report. */
    public enum State {
        RUNS_ON,
        /** It has met an exit or a full heap, and the remaining tests need another worker. */
        SPOILT,
        DONE
    }

    public FrameWriter frame() {
        FrameWriter out = new FrameWriter(Protocol.REPLY);
        out.putInt(finished.size());
        for (TestOutcome outcome : finished) {
            outcome.write(out);
        }
        out.putStrings(next);
        out.putEnum(state);
        out.putBytes(probes.toByteArray());
        return out;
    }

    public static TestProgress read(FrameReader in) {
        List<TestOutcome> finished = new ArrayList<>();
        for (int left = in.getCount(); left > 0; left--) {
            finished.add(TestOutcome.read(in));
        }
        return new TestProgress(finished, in.getStrings(), in.getEnum(State.values()), BitSet.valueOf(in.getBytes()));
    }
}
