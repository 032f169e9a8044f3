package qilab.grader.similarity;

import java.util.List;
import qilab.grader.feedback.Text;
import qilab.grader.feedback.Visible;

/**
 * Two whose code is alike. The first is never from an earlier class.
 *
 * @param permille their similarity, from 0 to 1,000
 */
public record SimilarPair(ComparedWork first, ComparedWork second, int permille) {
    public List<ComparedWork> both() {
        return List.of(first, second);
    }

    public Text names() {
        return Text.tr("{0} and {1}", Visible.line(first.name()), Visible.line(second.name()));
    }

    public int percent() {
        return permille / 10;
    }
}
