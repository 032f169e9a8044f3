package qilab.web.mark;

import org.jspecify.annotations.Nullable;

/**
 * What staff added to one student's work on one exercise.
 *
 * @param override takes the place of the computed mark
 * @param maxScore what the override is out of
 * @param reason for the override; only staff read it
 * @param comment for the student
 */
public record Review(@Nullable Integer override, int maxScore, String reason, String comment) {
    public static final Review NONE = new Review(null, 0, "", "");

    Review withoutOverride() {
        return new Review(null, 0, "", comment);
    }
}
