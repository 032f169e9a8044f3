package qilab.web.mark;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import qilab.grader.course.HalfPoints;
import qilab.grader.course.Rubric;
import qilab.grader.feedback.Text;
import qilab.web.assignment.StudentTerms;

/**
 * The automatic part of a mark together with the part that is marked by hand. Without a rubric the total is the
 * automatic part.
 */
public record TotalMark(Mark automatic, ClassRubric marking, HandMark given) {
    public Rubric rubric() {
        return marking.rubric();
    }

    public boolean hasRubric() {
        return !rubric().isEmpty();
    }

    /** Whether there is something to mark by hand, finished or not. */
    public boolean isMarkable() {
        return hasRubric() && (!automatic.work().isEmpty() || automatic.isOverridden() || given.isBegun());
    }

    public boolean awaitsMarking() {
        return isMarkable() && !given.finished();
    }

    /** The percentage that the marked attempt loses. */
    public int handPenalty() {
        return automatic
                .attempt(given.attempt())
                .map(marked -> automatic.terms().penalty(marked.receivedAt()))
                .orElse(0);
    }

    /** After the late penalty; null until the marking is finished. */
    public @Nullable HalfPoints byHand() {
        return hasRubric() && given.finished() ? given.sum(rubric()).lessPercent(handPenalty()) : null;
    }

    /** The sum of the parts that there are; null if there is neither. */
    public @Nullable HalfPoints soFar() {
        return Stream.concat(Stream.ofNullable(automatic.points()).map(HalfPoints::whole), Stream.ofNullable(byHand()))
                .reduce(HalfPoints::plus)
                .orElse(null);
    }

    /** Null while a part is missing. */
    public @Nullable HalfPoints points() {
        return automatic.points() == null || awaitsMarking() ? null : soFar();
    }

    public HalfPoints maxScore() {
        return HalfPoints.whole(automatic.maxScore()).plus(rubric().points());
    }

    /** Such as "92.5 / 110"; a dash if there is no total. */
    public String fraction() {
        return points() == null ? "–" : points() + " / " + maxScore();
    }

    public String handFraction() {
        return Objects.toString(byHand(), "–") + " / " + rubric().points();
    }

    /** What has happened since the marking, for staff to decide on. The marks count meanwhile. */
    public List<Text> doubts() {
        Stream<Text> added = rubric().items().stream()
                .filter(item -> given.finished() && given.on(item) == null)
                .map(item -> Text.tr("The item \"{0}\" is new, and counts as 0 until it is marked.", item.title()));
        return Stream.concat(changes().stream(), added).toList();
    }

    /** Those {@link #doubts} that concern the attempts and their results. */
    public List<Text> changes() {
        return hasRubric() && given.isBegun()
                ? given.basis().changesIn(MarkingBasis.of(automatic, given.attempt()))
                : List.of();
    }

    /**
     * The number of the attempt that is being marked. Before marking begins, it is the newest that did as well as the one
     * that counts, since a student may tidy code that already passes. It is 0 if there is none.
     */
    public int attemptToMark() {
        if (given.attempt() > 0) {
            return given.attempt();
        }
        MarkedAttempt counted = automatic.counted();
        StudentTerms terms = automatic.terms();
        return automatic.work().stream()
                .filter(attempt -> counted == null
                        || (Objects.equals(attempt.score(), counted.score())
                                && attempt.maxScore() == counted.maxScore()
                                && terms.penalty(attempt.receivedAt()) == automatic.penalty()))
                .mapToInt(MarkedAttempt::number)
                .max()
                .orElse(0);
    }

    /** Without hand marks that are unpublished or unfinished. */
    TotalMark forStudent() {
        return marking.published() && given.finished() ? this : new TotalMark(automatic, marking, HandMark.NONE);
    }
}
