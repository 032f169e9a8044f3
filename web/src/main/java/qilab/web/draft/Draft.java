package qilab.web.draft;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.UUID;
import qilab.grader.feedback.Source;
import qilab.web.db.SourcesColumn;

/**
 * The files in the editor.
 *
 * @param stamp of the save that wrote them
 */
public record Draft(List<Source> sources, Stamp stamp) {
    /** Equal for equal files. An editor sends it back to say which text its edits started from. */
    public String fingerprint() {
        return UUID.nameUUIDFromBytes(SourcesColumn.write(sources).getBytes(UTF_8))
                .toString();
    }
}
