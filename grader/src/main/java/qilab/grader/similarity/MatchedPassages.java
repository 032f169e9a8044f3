package qilab.grader.similarity;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import qilab.grader.similarity.CodePieces.Piece;

/** Pairs off the equal pieces of two submissions, as runs. Long runs are taken first, so that short ones break none up. */
final class MatchedPassages {
    private static final int[] SHORTEST_IN_EACH_ROUND = {64, 16, 4, 1};

    /** Keeps code that repeats itself thousands of times from taking quadratic time. */
    private static final int MOST_TRIES = 20;

    private final List<Piece> left;
    private final List<Piece> right;
    private final BitSet takenLeft = new BitSet();
    private final BitSet takenRight = new BitSet();

    /** Where each hash is on the right, last place first. */
    private final Map<Integer, List<Integer>> places = new HashMap<>();

    /** So many pieces, from these places on. */
    record Passage(int left, int right, int length) {}

    private MatchedPassages(List<Piece> left, List<Piece> right) {
        this.left = left;
        this.right = right;
        for (int at = right.size() - 1; at >= 0; at--) {
            places.computeIfAbsent(right.get(at).hash(), hash -> new ArrayList<>())
                    .add(at);
        }
    }

    /** In the left side's order. Each starts with a piece that counts. */
    static List<Passage> between(CodePieces left, CodePieces right, PieceFilter filter) {
        MatchedPassages search = new MatchedPassages(left.pieces(), right.pieces());
        List<Passage> passages = new ArrayList<>();
        for (int shortest : SHORTEST_IN_EACH_ROUND) {
            for (int at = 0; at < search.left.size(); at = search.takenLeft.nextClearBit(at + 1)) {
                if (filter.counts(search.left.get(at).hash())) {
                    Passage longest = search.longestFrom(at);
                    if (longest.length >= shortest) {
                        passages.add(longest);
                        search.takenLeft.set(at, at + longest.length);
                        search.takenRight.set(longest.right, longest.right + longest.length);
                    }
                }
            }
        }
        passages.sort(Comparator.comparingInt(Passage::left));
        return passages;
    }

    private Passage longestFrom(int from) {
        List<Integer> starts = places.getOrDefault(left.get(from).hash(), List.of());
        while (!starts.isEmpty() && takenRight.get(starts.get(starts.size() - 1))) {
            starts.remove(starts.size() - 1);
        }
        Passage longest = new Passage(from, 0, 0);
        for (int tried = 1; tried <= Math.min(MOST_TRIES, starts.size()); tried++) {
            int start = starts.get(starts.size() - tried);
            int length = 0;
            while (areFreeAndEqual(from + length, start + length)) {
                length++;
            }
            if (length > longest.length) {
                longest = new Passage(from, start, length);
            }
        }
        return longest;
    }

    private boolean areFreeAndEqual(int onLeft, int onRight) {
        return onLeft < left.size()
                && onRight < right.size()
                && !takenLeft.get(onLeft)
                && !takenRight.get(onRight)
                && left.get(onLeft).hash() == right.get(onRight).hash();
    }
}
