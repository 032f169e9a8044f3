package qilab.grader.batch.download;

import java.util.List;
import qilab.grader.feedback.Text;
import qilab.grader.intake.Entry;
import qilab.grader.intake.Limit;

/**
 * What one student, or one group, handed in.
 *
 * @param student a readable key that is unique in the download and safe as a file name
 * @param id the platform's number or user name; empty where there is none
 * @param files with the paths that the student gave them
 * @param notes what the report should say about the choice of these files
 * @param folder what precedes a file's own name in Moodle's download; empty elsewhere
 */
public record Handin(
        String student, String name, String id, boolean late, List<Entry> files, List<Text> notes, String folder) {

    /** Whether it alone is more than a whole zip may unpack to. */
    public boolean isTooLarge() {
        return size() > Limit.UNPACKED_BYTES.most();
    }

    /** What its files unpack to, as far as the download tells. */
    long size() {
        return files.stream().mapToLong(Entry::size).sum();
    }

    Handin named(String key) {
        return new Handin(key, name, id, late, files, notes, folder);
    }
}
