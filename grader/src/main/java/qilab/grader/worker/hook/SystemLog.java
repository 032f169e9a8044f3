package qilab.grader.worker.hook;

import java.util.ResourceBundle;
import org.jspecify.annotations.Nullable;

/** What {@code System.getLogger} gives: newer versions of NetBeans use it where older ones use {@link ErrorLog}. */
public final class SystemLog implements System.Logger {
    private final String name;

    private SystemLog(String name) {
        this.name = name;
    }

    public static System.Logger named(String name) {
        return new SystemLog(name);
    }

    @Override
    public String getName() {
        return name;
    }

    @Override
    public boolean isLoggable(Level level) {
        return level.getSeverity() >= Level.INFO.getSeverity();
    }

    @Override
    public void log(
            Level level, @Nullable ResourceBundle bundle, @Nullable String message, @Nullable Throwable thrown) {
        if (isLoggable(level)) {
            ErrorLog.print(level.getName(), message);
            if (thrown != null) {
                thrown.printStackTrace(System.err);
            }
        }
    }

    @Override
    public void log(
            Level level, @Nullable ResourceBundle bundle, @Nullable String pattern, Object @Nullable ... arguments) {
        log(level, bundle, ErrorLog.fill(pattern, arguments), (Throwable) null);
    }
}
