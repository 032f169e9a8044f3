package qilab.grader.report;

import java.util.ArrayList;
import java.util.List;

/**
 * Colours a count by how many standard deviations it lies from the expected one, so that luck does not look like bias
 * however few or many the trials are. Level 0 is neutral; negative levels are too rare and positive ones too common.
 */
public record HeatScale(double expected, double deviation) {
    /** Where each level past 0 starts. A fair count passes the first about once in 2,000 cells. */
    private static final double[] STEPS = {3.5, 5, 8, 14};

    /** Each count is binomial: an item lands on one of {@code positions} equally likely places. */
    public static HeatScale of(double expected, int positions) {
        return new HeatScale(expected, Math.sqrt(expected * (1 - 1.0 / Math.max(2, positions))));
    }

    public int level(int count) {
        int level = 0;
        while (level < STEPS.length && (count > highest(level) || count < lowest(level))) {
            level++;
        }
        return count < expected ? -level : level;
    }

    /** The greatest count that is at most this level, which is 0 or more. */
    long highest(int level) {
        return (long) Math.floor(expected + STEPS[level] * deviation);
    }

    /** The least count that is at most this far below level 0. */
    long lowest(int level) {
        return Math.max(0, (long) Math.ceil(expected - STEPS[level] * deviation));
    }

    /** The levels that a count can have, from rarest to commonest. */
    public List<Band> bands() {
        List<Band> bands = new ArrayList<>(List.of(new Band(0, lowest(0) + "–" + highest(0))));
        for (int level = 1; level <= STEPS.length; level++) {
            boolean last = level == STEPS.length;
            long from = last ? 0 : lowest(level);
            long to = lowest(level - 1) - 1;
            if (from <= to) {
                bands.add(0, new Band(-level, from + "–" + to));
            }
            bands.add(new Band(level, (highest(level - 1) + 1) + (last ? "+" : "–" + highest(level))));
        }
        return bands;
    }

    public static String styleClass(int level) {
        return level == 0 ? "even" : (level < 0 ? "rare" : "common") + Math.abs(level);
    }

    /** One entry of the legend. */
    public record Band(int level, String counts) {
        public String styleClass() {
            return HeatScale.styleClass(level);
        }
    }
}
