package qilab.web.assignment;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** More time or more attempts for one student. It never takes anything away. A null time is the class's. */
public record Extension(@Nullable Instant due, @Nullable Instant close, int extraAttempts) {
    public static final Extension NONE = new Extension(null, null, 0);
}
