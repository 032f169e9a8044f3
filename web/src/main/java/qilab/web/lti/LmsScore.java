package qilab.web.lti;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.function.Supplier;
import qilab.grader.course.HalfPoints;
import qilab.web.mark.Mark;
import qilab.web.mark.MarkedAttempt;
import qilab.web.mark.OwnMark;

/** A mark as an LMS is told it. */
record LmsScore(HalfPoints points, HalfPoints outOf) {
    /** Empties the student's cell. */
    static final LmsScore NONE = new LmsScore(HalfPoints.ZERO, HalfPoints.ZERO);

    private static final DateTimeFormatter TIMESTAMP = DateTimeFormatter.ofPattern(
                    "uuuu-MM-dd'T'HH:mm:ss.SSS'Z'", Locale.ROOT)
            .withZone(ZoneOffset.UTC);

    /**
     * What the student may see. While results are hidden or hand marks unpublished, the points that show go out of the whole maximum: an LMS scales
     * every score, and would turn 4 of the 4 that show into full marks.
     */
    static LmsScore of(OwnMark own, Supplier<Mark> whole) {
        HalfPoints points = own.total().soFar();
        if (points == null
                || own.mark().points() == null
                || own.mark().maxScore() == 0
                || !own.terms().isReleased(own.now())) {
            return NONE;
        }
        MarkedAttempt counted = own.mark().counted();
        if (!own.partial() || counted == null) {
            return new LmsScore(points, own.total().maxScore());
        }
        int automatic = whole.get().attempt(counted.number()).orElseThrow().maxScore();
        return new LmsScore(
                points, HalfPoints.whole(automatic).plus(own.total().rubric().points()));
    }

    /** Such as "85/100"; empty for no mark. */
    String key() {
        return equals(NONE) ? "" : points + "/" + outOf;
    }

    String json(String subject, long stamp) {
        ObjectNode score = JsonNodeFactory.instance
                .objectNode()
                .put("userId", subject)
                .put("timestamp", TIMESTAMP.format(Instant.ofEpochMilli(stamp)));
        if (equals(NONE)) {
            return score.put("activityProgress", "Initialized")
                    .put("gradingProgress", "NotReady")
                    .toString();
        }
        return score.put("scoreGiven", points.decimal())
                .put("scoreMaximum", outOf.decimal())
                .put("activityProgress", "Completed")
                .put("gradingProgress", "FullyGraded")
                .toString();
    }
}
