package qilab.grader.worker.hook;

import java.text.MessageFormat;
import java.util.function.Supplier;
import java.util.logging.Level;
import org.jspecify.annotations.Nullable;

/**
 * Stands in for {@code java.util.logging.Logger}, which NetBeans writes into every catch block. It prints to
 * {@code System.err}; the real one reads a configuration file, starts a thread and can be given any handler.
 */
public class ErrorLog {
    private int threshold = Level.INFO.intValue();

    private ErrorLog() {}

    public static ErrorLog getLogger(String name) {
        return new ErrorLog();
    }

    public static ErrorLog getGlobal() {
        return new ErrorLog();
    }

    public void setLevel(@Nullable Level level) {
        threshold = (level == null ? Level.INFO : level).intValue();
    }

    public boolean isLoggable(Level level) {
        return level.intValue() >= threshold;
    }

    public void log(Level level, @Nullable String message) {
        if (isLoggable(level)) {
            print(level.getName(), message);
        }
    }

    public void log(Level level, @Nullable String message, @Nullable Throwable thrown) {
        log(level, message);
        if (thrown != null && isLoggable(level)) {
            thrown.printStackTrace(System.err);
        }
    }

    public void log(Level level, @Nullable String pattern, @Nullable Object argument) {
        log(level, pattern, new Object[] {argument});
    }

    public void log(Level level, @Nullable String pattern, Object @Nullable [] arguments) {
        log(level, fill(pattern, arguments));
    }

    public void severe(String message) {
        log(Level.SEVERE, message);
    }

    public void warning(String message) {
        log(Level.WARNING, message);
    }

    public void info(String message) {
        log(Level.INFO, message);
    }

    public void info(Supplier<String> message) {
        info(message.get());
    }

    public void config(String message) {
        log(Level.CONFIG, message);
    }

    public void fine(String message) {
        log(Level.FINE, message);
    }

    public void finer(String message) {
        log(Level.FINER, message);
    }

    public void finest(String message) {
        log(Level.FINEST, message);
    }

    static void print(String level, @Nullable String message) {
        System.err.println(String.join(": ", level, message));
    }

    /** Logging never fails because of its message. */
    static @Nullable String fill(@Nullable String pattern, Object @Nullable [] arguments) {
        try {
            return pattern == null || arguments == null ? pattern : MessageFormat.format(pattern, arguments);
        } catch (IllegalArgumentException malformed) {
            return pattern;
        }
    }
}
