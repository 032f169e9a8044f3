package qilab.grader.worker.hook;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;

/** Holds the probes of the classes that JaCoCo has instrumented. All classes' probes are numbered in one row. */
public final class CoverageProbes {
    private static final Map<Integer, boolean[]> BY_FIRST = new HashMap<>();

    private CoverageProbes() {}

    /** What an instrumented class calls for its own stretch of the row. */
    public static synchronized boolean[] of(int first, int count) {
        BY_FIRST.putIfAbsent(first, new boolean[count]);
        return BY_FIRST.get(first);
    }

    /** The numbers of the probes that have been passed in this worker. */
    public static synchronized BitSet passed() {
        BitSet passed = new BitSet();
        for (Map.Entry<Integer, boolean[]> probes : BY_FIRST.entrySet()) {
            for (int i = 0; i < probes.getValue().length; i++) {
                passed.set(probes.getKey() + i, probes.getValue()[i]);
            }
        }
        return passed;
    }
}
