package qilab.grader.similarity;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import qilab.grader.feedback.Source;

/** Compares a class, on the caller's thread. Time grows with the amount of code, and memory has a fixed bound. */
public final class SimilaritySearch {
    /** A class with more pieces is compared by a sample of them. Each takes at most 24 bytes. */
    private static final int MOST_PIECES = 2_000_000;

    /** Each student's closest partners are kept: all of them in a class of 100, and never fewer than ten. */
    private static final int PAIRS_TO_SHARE_OUT = 10_000;

    private static final int FEWEST_PARTNERS = 10;

    private final List<ComparedWork> works;
    private final List<ComparedWork> cut = new ArrayList<>();
    private final BitSet withCode = new BitSet();
    private PieceFilter filter;

    private SimilaritySearch(List<ComparedWork> works, List<Source> baseCode) {
        this.works = works.stream()
                .sorted(Comparator.comparing(ComparedWork::earlier).thenComparing(ComparedWork::name))
                .toList();
        this.filter = PieceFilter.ignoring(baseCode);
    }

    /**
     * The result does not depend on the order of the works.
     *
     * @param baseCode what everyone was given
     * @param ignoreCommon false to count also the code that much of the class has
     */
    public static ClassSimilarity run(List<ComparedWork> works, List<Source> baseCode, boolean ignoreCommon) {
        return run(works, baseCode, ignoreCommon, MOST_PIECES);
    }

    static ClassSimilarity run(List<ComparedWork> works, List<Source> baseCode, boolean ignoreCommon, int mostPieces) {
        SimilaritySearch search = new SimilaritySearch(works, baseCode);
        int[][] hashes = search.read(mostPieces);
        PieceIndex index = new PieceIndex(search.works, hashes, ignoreCommon);
        int little = (int) search.current().filter(index::hasLittle).count();
        return new ClassSimilarity(
                search.withCode.stream().mapToObj(search.works::get).toList(),
                search.pairs(index),
                search.filter.without(index.common()),
                ignoreCommon,
                little,
                search.cut);
    }

    private int[][] read(int mostPieces) {
        int[][] hashes = new int[works.size()][];
        int total = 0;
        for (int work = 0; work < works.size(); work++) {
            CodePieces code = filter.read(works.get(work));
            withCode.set(work, !code.files().isEmpty());
            if (code.isCut()) {
                cut.add(works.get(work));
            }
            hashes[work] = code.pieces().stream()
                    .mapToInt(CodePieces.Piece::hash)
                    .filter(filter::counts)
                    .sorted()
                    .toArray();
            total += hashes[work].length;
            while (total > mostPieces) {
                filter = filter.halved();
                total = 0;
                for (int read = 0; read <= work; read++) {
                    hashes[read] =
                            Arrays.stream(hashes[read]).filter(filter::counts).toArray();
                    total += hashes[read].length;
                }
            }
        }
        return hashes;
    }

    private IntStream current() {
        return withCode.stream().filter(work -> !works.get(work).earlier());
    }

    private List<SimilarPair> pairs(PieceIndex index) {
        int partners = Math.max(FEWEST_PARTNERS, PAIRS_TO_SHARE_OUT / Math.max(1, works.size()));
        return current()
                .boxed()
                .flatMap(work -> Arrays.stream(index.candidates(work, 3 * partners))
                        .mapToObj(other -> new Scored(
                                Math.min(work, other),
                                Math.max(work, other),
                                index.similarity(work, other),
                                index.scale(work, other)))
                        .sorted(Scored.HIGHEST_FIRST)
                        .limit(partners))
                .distinct()
                .sorted(Scored.HIGHEST_FIRST)
                .map(pair -> new SimilarPair(works.get(pair.first), works.get(pair.second), pair.permille()))
                .filter(pair -> pair.permille() > 0)
                .toList();
    }

    private record Scored(int first, int second, double similarity, double amount) {
        static final Comparator<Scored> HIGHEST_FIRST = Comparator.comparingInt(Scored::permille)
                .thenComparingDouble(Scored::amount)
                .reversed()
                .thenComparingInt(Scored::first)
                .thenComparingInt(Scored::second);

        int permille() {
            return (int) Math.round(1000 * similarity);
        }
    }
}
