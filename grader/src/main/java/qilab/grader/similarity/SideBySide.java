package qilab.grader.similarity;

import java.util.List;
import qilab.grader.similarity.ClassSimilarity.ListedPair;
import qilab.grader.similarity.MatchedPassages.Passage;

/** A pair's code, with the passages that both have numbered alike on both sides. */
public record SideBySide(ListedPair summary, List<MarkedCode> sides) {
    /** With fewer matching tokens, about 15 lines, honest answers are often the same. */
    private static final int FEW_TOKENS = 120;

    static SideBySide of(SimilarPair pair, PieceFilter filter) {
        CodePieces first = filter.read(pair.first());
        CodePieces second = filter.read(pair.second());
        MarkedCode left = new MarkedCode(pair.first(), first);
        MarkedCode right = new MarkedCode(pair.second(), second);
        List<Passage> passages = MatchedPassages.between(first, second, filter);
        for (int number = 1; number <= passages.size(); number++) {
            Passage passage = passages.get(number - 1);
            for (int step = 0; step < passage.length(); step++) {
                CodePieces.Piece piece = first.pieces().get(passage.left() + step);
                if (filter.counts(piece.hash())) {
                    left.mark(piece, number);
                    right.mark(second.pieces().get(passage.right() + step), number);
                }
            }
        }
        int lines = Math.min(left.matchedLines(), right.matchedLines());
        ListedPair summary = new ListedPair(pair, lines, left.matchedTokens() < FEW_TOKENS);
        left.closeGaps();
        right.closeGaps();
        return new SideBySide(summary, List.of(left, right));
    }
}
