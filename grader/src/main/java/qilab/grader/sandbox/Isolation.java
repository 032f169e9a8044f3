package qilab.grader.sandbox;

import java.util.Optional;
import qilab.grader.feedback.Text;

/**
 * The layers that confine submissions on this machine.
 *
 * @param warning why the operating system's layer is off and what to do about it; empty if it is on
 */
public record Isolation(Optional<Text> warning) {
    static final Isolation OS = new Isolation(Optional.empty());

    static Isolation without(Text reason) {
        return new Isolation(Optional.of(Text.of(
                        "Submissions are confined by a separate JVM and the allow-list, but not by the operating system.",
                        "目前只靠獨立的 JVM 和允許清單來隔離繳交的程式，沒有作業系統層級的隔離。")
                .then(reason)));
    }

    /** {@code os} with all three layers, {@code jvm} with the first two. */
    public String id() {
        return warning.isEmpty() ? "os" : "jvm";
    }
}
