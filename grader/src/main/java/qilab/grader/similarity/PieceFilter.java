package qilab.grader.similarity;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import qilab.grader.compile.text.Token;
import qilab.grader.feedback.Source;

/** Says which pieces count: not those that everyone was given or that are common, nor those outside the sample. */
final class PieceFilter {
    private final List<List<Token>> given;

    /** Sorted. */
    private final int[] ignored;

    private final int oneIn;

    private PieceFilter(List<List<Token>> given, int[] ignored, int oneIn) {
        this.given = given;
        this.ignored = ignored;
        this.oneIn = oneIn;
    }

    static PieceFilter ignoring(List<Source> baseCode) {
        List<List<Token>> given = baseCode.stream().map(CodePieces::tokens).toList();
        return new PieceFilter(given, new int[0], 1)
                .without(baseCode.stream()
                        .flatMap(file -> new CodePieces(List.of(file), given).pieces().stream())
                        .mapToInt(CodePieces.Piece::hash));
    }

    PieceFilter without(IntStream hashes) {
        return new PieceFilter(
                given, IntStream.concat(Arrays.stream(ignored), hashes).sorted().toArray(), oneIn);
    }

    /** Takes half as many pieces. The hash decides, so every student keeps the same ones. */
    PieceFilter halved() {
        return new PieceFilter(given, ignored, 2 * oneIn);
    }

    /** How many pieces each one in the sample stands for. */
    int oneIn() {
        return oneIn;
    }

    boolean counts(int hash) {
        return (hash & (oneIn - 1)) == 0 && Arrays.binarySearch(ignored, hash) < 0;
    }

    CodePieces read(ComparedWork work) {
        return new CodePieces(work.sources().get(), given);
    }
}
