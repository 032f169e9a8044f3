package qilab.grader.similarity;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Who has each piece. Works are known by their place in the list, and nothing here compares all with all. */
final class PieceIndex {
    /** Code that fewer students have is never common, and has its full weight. */
    static final int FEWEST_FOR_COMMON = 10;

    /** Code is common when one student in so many has it. */
    private static final int ONE_IN_FOR_COMMON = 4;

    /** Less code than this, about four lines, cannot make two submissions wholly alike. */
    private static final double LEAST_WEIGHT = 30;

    /** Up to so many holders of a piece all meet each other. */
    private static final int MOST_MET = 100;

    /** Of more, each meets only the next few. Such a piece says little about who is closest. */
    private static final int MET_IN_A_CROWD = 20;

    private final List<ComparedWork> works;

    /** A hash in the high half and a work that has it in the low half, sorted. */
    private final long[] holdings;

    /** A piece is known by its first place in {@link #holdings}. These two are set at those places. */
    private final int[] holders;

    private final float[] weights;

    /** For each work, the pieces that count and that somebody else has too: sorted, with repeats. */
    private final int[][] shared;

    private final double[] totals;
    private final float[] met;

    /** @param hashes of each work, sorted; the index takes the array over */
    PieceIndex(List<ComparedWork> works, int[][] hashes, boolean ignoreCommon) {
        this.works = works;
        holdings = holdings(hashes);
        holders = new int[holdings.length];
        weights = new float[holdings.length];
        weigh(hashes, ignoreCommon);
        totals = new double[works.size()];
        met = new float[works.size()];
        shared = hashes;
        for (int work = 0; work < hashes.length; work++) {
            int[] pieces = Arrays.stream(hashes[work]).map(this::piece).toArray();
            totals[work] =
                    Arrays.stream(pieces).mapToDouble(piece -> weights[piece]).sum();
            shared[work] = Arrays.stream(pieces)
                    .filter(piece -> holders[piece] > 1 && weights[piece] > 0)
                    .toArray();
        }
    }

    /** The hashes of the common pieces. */
    IntStream common() {
        return IntStream.range(0, holdings.length)
                .filter(piece -> holders[piece] > 0 && weights[piece] == 0)
                .map(piece -> (int) (holdings[piece] >> 32));
    }

    /** Whether so little of the work counts that even a copy of it gets a low figure. */
    boolean hasLittle(int work) {
        return totals[work] < LEAST_WEIGHT;
    }

    /** From 0 to 1: the weight that both have, against the geometric mean of what each has. */
    double similarity(int first, int second) {
        int[] left = shared[first];
        int[] right = shared[second];
        double both = 0;
        int i = 0;
        int j = 0;
        while (i < left.length && j < right.length) {
            int order = Integer.compare(left[i], right[j]);
            both += order == 0 ? weights[left[i]] : 0;
            i += order <= 0 ? 1 : 0;
            j += order >= 0 ? 1 : 0;
        }
        return both / scale(first, second);
    }

    /** The works that seem closest to this one. In a class of up to {@link #MOST_MET} none is overlooked. */
    int[] candidates(int work, int most) {
        IntStream.Builder others = IntStream.builder();
        int previous = -1;
        for (int piece : shared[work]) {
            if (piece != previous) {
                meetHolders(work, piece, others);
            }
            previous = piece;
        }
        int[] all = others.build().toArray();
        // The bits of a positive float sort as it does.
        long[] ranked = Arrays.stream(all)
                .filter(other -> works.get(work).pairsWith(works.get(other)))
                .mapToLong(other ->
                        (long) Float.floatToIntBits((float) (met[other] / scale(work, other))) << 32 | other)
                .sorted()
                .toArray();
        Arrays.stream(all).forEach(other -> met[other] = 0);
        return Arrays.stream(ranked, Math.max(0, ranked.length - most), ranked.length)
                .mapToInt(entry -> (int) entry)
                .toArray();
    }

    private void meetHolders(int work, int piece, IntStream.Builder others) {
        int count = holders[piece];
        int own = Arrays.binarySearch(holdings, piece, piece + count, holdings[piece] >> 32 << 32 | work) - piece;
        for (int step = 1; step < (count <= MOST_MET ? count : MET_IN_A_CROWD); step++) {
            int other = (int) holdings[piece + (own + step) % count];
            if (met[other] == 0) {
                others.add(other);
            }
            met[other] += weights[piece];
        }
    }

    /** How much code their similarity is a share of. */
    double scale(int first, int second) {
        return Math.sqrt(Math.max(LEAST_WEIGHT, totals[first]) * Math.max(LEAST_WEIGHT, totals[second]));
    }

    private int piece(int hash) {
        int found = Arrays.binarySearch(holdings, (long) hash << 32);
        return found < 0 ? -found - 1 : found;
    }

    private static long[] holdings(int[][] hashes) {
        long[] all = new long[Arrays.stream(hashes).mapToInt(own -> own.length).sum()];
        int size = 0;
        for (int work = 0; work < hashes.length; work++) {
            for (int at = 0; at < hashes[work].length; at++) {
                if (at == 0 || hashes[work][at] != hashes[work][at - 1]) {
                    all[size++] = (long) hashes[work][at] << 32 | work;
                }
            }
        }
        Arrays.sort(all, 0, size);
        return Arrays.copyOf(all, size);
    }

    /** Each class has its own common code, such as that term's lecture examples. Work with no code is no part of it. */
    private void weigh(int[][] hashes, boolean ignoreCommon) {
        int[] classSizes = new int[2];
        for (int work = 0; work < hashes.length; work++) {
            classSizes[term(work)] += hashes[work].length > 0 ? 1 : 0;
        }
        for (int piece = 0; piece < holdings.length; piece += holders[piece]) {
            int[] inClass = new int[2];
            for (int at = piece; at < holdings.length && holdings[at] >> 32 == holdings[piece] >> 32; at++) {
                inClass[term((int) holdings[at])]++;
            }
            holders[piece] = inClass[0] + inClass[1];
            if (!ignoreCommon) {
                weights[piece] = 1;
            } else if (!isCommon(inClass[0], classSizes[0]) && !isCommon(inClass[1], classSizes[1])) {
                weights[piece] = Math.min(1, (float) FEWEST_FOR_COMMON / holders[piece]);
            }
        }
    }

    private int term(int work) {
        return works.get(work).earlier() ? 1 : 0;
    }

    private static boolean isCommon(int holders, int classSize) {
        return holders >= FEWEST_FOR_COMMON && holders * ONE_IN_FOR_COMMON >= classSize;
    }
}
