package qilab.web.http;

import java.util.Locale;
import qilab.grader.feedback.Text;

/** What somebody is to the course. */
public enum Role {
    /** The one user of self-study. */
    LEARNER,
    STUDENT,
    ASSISTANT,
    INSTRUCTOR;

    public static Role of(String key) {
        return valueOf(key.toUpperCase(Locale.ROOT));
    }

    /** As it is stored. */
    public String key() {
        return name().toLowerCase(Locale.ROOT);
    }

    public Text title() {
        return switch (this) {
            case LEARNER, STUDENT -> Text.of("Student", "學生");
            case ASSISTANT -> Text.of("Assistant", "助教");
            case INSTRUCTOR -> Text.of("Instructor", "教師");
        };
    }

    public boolean isStaff() {
        return this == ASSISTANT || this == INSTRUCTOR;
    }
}
