package qilab.grader.feedback;

import org.jspecify.annotations.Nullable;

/**
 * A reason why a submission could not be graded.
 *
 * @param line from 1
 * @param code the text of that line, with invisible characters spelt out
 * @param detail the compiler's own words, in English, where {@code message} explains them
 */
public record Problem(
        @Nullable String file,
        @Nullable Integer line,
        Text message,
        @Nullable String code,
        @Nullable String detail) {

    /** A problem with the submission as a whole. */
    public static Problem of(Text message) {
        return new Problem(null, null, message, null, null);
    }

    /** A problem with one whole file. */
    public static Problem in(String file, Text message) {
        return new Problem(file, null, message, null, null);
    }
}
