package qilab.grader.authoring;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import qilab.grader.feedback.Text;
import qilab.grader.report.CheckResult;
import qilab.grader.report.Report;

/** Sorts graded mutants into the killed, the excused and the survivors, and holds them against equivalent.yaml. */
final class Casualties {
    private final String folder;
    private final Map<String, String> unused;
    private final List<Text> complaints = new ArrayList<>();
    private int graded;
    private int killed;
    private int equivalent;

    Casualties(String exercise, Map<String, String> equivalents) {
        this.folder = "solutions/" + exercise;
        this.unused = new LinkedHashMap<>(equivalents);
    }

    void add(Mutant mutant, Report report) {
        if (report.status() == Report.Status.COMPILE_ERROR || report.status() == Report.Status.REJECTED) {
            return;
        }
        graded++;
        boolean excused = unused.remove(mutant.name()) != null;
        Optional<CheckResult> killer =
                report.checks().stream().filter(check -> !check.passed()).findFirst();
        if (report.status() == Report.Status.GRADER_ERROR) {
            complain(
                    mutant,
                    Text.of("could not be graded.", "無法評分。")
                            .then(report.problems().get(0).message()));
        } else if (killer.isPresent()) {
            killed++;
            if (excused) {
                complaints.add(Text.of(
                        "{0}/equivalent.yaml: {1} fails \"{2}\". Remove the entry, or correct the check if this is a right answer.",
                        "{0}/equivalent.yaml：{1} 沒有通過「{2}」。請刪除這一筆；如果它確實是正確答案，請修正這項檢查。",
                        folder,
                        key(mutant.name()),
                        killer.get().id()));
            }
        } else if (excused) {
            equivalent++;
        } else {
            complain(mutant, Text.of("survives.", "沒有被抓到。"));
        }
    }

    Mutation.Result result() {
        List<Text> all = new ArrayList<>(complaints);
        unused.keySet()
                .forEach(name -> all.add(Text.of(
                        "{0}/equivalent.yaml: {1} is no longer a mutant of the reference. Remove the entry.",
                        "{0}/equivalent.yaml：參考解答已經沒有 {1} 這個變異。請刪除這一筆。", folder, key(name))));
        if (graded > killed + equivalent) {
            all.add(Text.of(
                    "Strengthen a check until each survivor fails. If one is a right answer too, add its quoted name, a colon and the reason to {0}/equivalent.yaml.",
                    "請加強檢查，直到每個變異都被抓到。如果某個變異也是正確答案，請把引號連同名稱、冒號和理由寫進 {0}/equivalent.yaml。", folder));
        }
        return new Mutation.Result(graded, killed, equivalent, all);
    }

    private void complain(Mutant mutant, Text what) {
        complaints.add(Text.of(
                "{0}/reference/{1}, line {2}: {3} {4}",
                "{0}/reference/{1} 第 {2} 行：{3} {4}",
                folder,
                mutant.file().path(),
                mutant.line(),
                key(mutant.name()),
                what));
    }

    /** Quoted as YAML, ready to be copied. */
    private static String key(String name) {
        return "'" + name.replace("'", "''") + "'";
    }
}
