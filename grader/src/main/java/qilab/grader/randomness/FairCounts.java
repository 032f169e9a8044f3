package qilab.grader.randomness;

import java.util.stream.IntStream;

/** For a fair shuffle of n pieces, the chance that a count is 0, 1, 2 and so on. */
final class FairCounts {
    /** No count of a fair shuffle gets past this with a chance that a double could add to anything. */
    private static final int LONGEST = 120;

    private FairCounts() {}

    /** The pieces that stay on their cell. */
    static double[] fixedPoints(int n) {
        double[] chances = new double[Math.min(n, LONGEST) + 1];
        double inverseFactorial = 1;
        for (int k = 0; k < chances.length; inverseFactorial /= ++k) {
            chances[k] = inverseFactorial * deranged(n - k);
        }
        return chances;
    }

    /** The pieces x that lie directly before x + 1. */
    static double[] successions(int n) {
        double[] chances = new double[Math.min(n - 1, LONGEST) + 1];
        double inverseFactorial = 1;
        for (int k = 0; k < chances.length; inverseFactorial /= ++k) {
            chances[k] = inverseFactorial * ((n - k) * deranged(n - k) + deranged(n - k - 1)) / n;
        }
        return chances;
    }

    /** The i-th piece to be placed closes a cycle with the chance 1/i, whatever happened before. */
    static double[] cycles(int n) {
        double[] chances = new double[Math.min(n, LONGEST) + 1];
        chances[0] = 1;
        for (int i = 1; i <= n; i++) {
            for (int k = chances.length - 1; k >= 0; k--) {
                chances[k] = chances[k] * (1 - 1.0 / i) + (k == 0 ? 0 : chances[k - 1] / i);
            }
        }
        return chances;
    }

    static double mean(double[] chances) {
        return IntStream.range(0, chances.length)
                .mapToDouble(k -> k * chances[k])
                .sum();
    }

    /** The chance that none of m pieces stays. */
    private static double deranged(int m) {
        double sum = 0;
        double term = 1;
        for (int j = 0; j <= Math.min(m, 20); term /= - ++j) {
            sum += term;
        }
        return sum;
    }
}
