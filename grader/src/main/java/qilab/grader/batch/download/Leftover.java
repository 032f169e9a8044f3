package qilab.grader.batch.download;

import qilab.grader.feedback.Text;
import qilab.grader.intake.Entry;

/** An entry of the download that was graded for nobody. */
public record Leftover(String path, Text reason) {

    static Leftover unassigned(Entry entry, Layout layout) {
        Text reason;
        if (entry.type() == Entry.Type.ESCAPE) {
            reason = Text.of("its path leads out of the archive", "路徑指向壓縮檔以外的地方");
        } else if (layout == Layout.PLAIN) {
            reason = Text.of("it is neither a student's folder nor handed-in work", "既不是學生的資料夾，也不像繳交的作業");
        } else {
            reason = Text.of("its name is not one that {0} gives", "名稱不符合 {0} 的命名方式", layout.title());
        }
        return new Leftover(entry.path(), reason);
    }
}
