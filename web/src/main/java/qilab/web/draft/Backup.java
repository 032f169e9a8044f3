package qilab.web.draft;

import java.time.Instant;

/** A draft that was put aside. */
public record Backup(String id, Reason reason, Instant keptAt) {
    /** What took its place. The names are stored. */
    public enum Reason {
        RESET,
        RESTORE,
        UPLOAD,
        OTHER_TAB,
        /** A browser held it while the site was down, and the draft had moved on by the time it arrived. */
        RECOVERED
    }
}
