package qilab.web.http;

import java.util.Locale;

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

    public boolean isStaff() {
        return this == ASSISTANT || this == INSTRUCTOR;
    }
}
