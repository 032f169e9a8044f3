package qilab.grader.sandbox;

import java.util.List;
import qilab.grader.wire.Frame;
import qilab.grader.wire.Halt;
import qilab.grader.wire.In;

/** What came of asking a worker for calls. After anything but a {@link Reply} the worker is dead. */
public sealed interface Answer {
    /** @param body the reply's frame, past its kind */
    record Reply(In body) implements Answer {}

    /** The submission met a stop, caught it and ran on. */
    record Stopped(Halt halt) implements Answer {}

    /**
     * The submission used up its time.
     *
     * @param waiting whether it was asleep or blocked rather than computing
     * @param frames the methods that were running whenever it was looked at, innermost first
     * @param output what it had printed, if its output is shown rather than checked
     */
    record TimedOut(boolean waiting, List<Frame> frames, byte[] output) implements Answer {}

    /** The worker ended by itself, or wrote something that is no frame. */
    record Broken(String reason) implements Answer {}
}
