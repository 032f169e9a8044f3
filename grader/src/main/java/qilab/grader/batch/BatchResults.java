package qilab.grader.batch;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import qilab.grader.batch.download.ClassDownload;
import qilab.grader.batch.download.DownloadLayout;
import qilab.grader.batch.download.UnassignedEntry;
import qilab.grader.batch.sheet.FilledSheet;
import qilab.grader.batch.sheet.UploadAdvice;
import qilab.grader.batch.summary.ClassSummary;
import qilab.grader.batch.summary.StudentScore;
import qilab.grader.course.Exercise;
import qilab.grader.feedback.Text;
import qilab.grader.feedback.Visible;
import qilab.grader.report.Report;
import qilab.grader.similarity.ClassSimilarity;

/**
 * All that the instructor is told about a run. What the page's template calls has to be public.
 *
 * @param sheet null if none was given
 * @param withoutPage whose pages feedback.zip lacks because of a locked mark
 * @param changes null on a first run
 * @param similarity null if it was not looked for
 * @param notes about the files in the folder
 */
record BatchResults(
        Exercise exercise,
        ClassDownload download,
        List<StudentResult> rows,
        ClassSummary summary,
        @Nullable FilledSheet sheet,
        List<String> withoutPage,
        @Nullable List<StoredScores.Change> changes,
        @Nullable ClassSimilarity similarity,
        List<Text> notes) {

    /** How many students there are, and how far their work got. */
    public Text overview() {
        List<Text> counts = new ArrayList<>();
        for (Report.Status status : Report.Status.values()) {
            long count = rows.stream()
                    .filter(row -> row.standing().status() == status)
                    .count();
            if (count > 0) {
                counts.add(Text.tr("{0}: {1}.", StudentScore.title(status), count));
            }
        }
        Text found =
                Text.tr("Students: {0} ({1}).", rows.size(), download.layout().title());
        return counts.stream().reduce(found, Text::then);
    }

    /** Whoever and whatever should be looked at before the marks are uploaded. */
    public List<Notice> notices() {
        List<Notice> notices = new ArrayList<>();
        notices.add(new Notice(
                Text.tr("No mark, because of a grader error; run again to retry"),
                rows.stream()
                        .filter(row -> row.standing().score() == null)
                        .map(row -> Text.plain(row.student()))
                        .toList()));
        notices.add(new Notice(
                Text.tr("Could not be graded, so the score is 0"),
                rows.stream()
                        .filter(row -> row.refusal() != null)
                        .map(row -> Text.tr("{0}: {1}", row.student(), row.refusal()))
                        .toList()));
        notices.add(new Notice(Text.tr("Assigned to nobody"), leftovers(download.unassigned())));
        if (sheet != null) {
            sheet.remarks()
                    .forEach((remark, students) -> notices.add(new Notice(
                            remark.title(),
                            students.stream()
                                    .map(student -> Text.plain(Visible.shortened(student, 200)))
                                    .toList())));
        }
        notices.add(new Notice(
                Text.tr("No page in feedback.zip, because it would reach a student whose mark is locked"),
                withoutPage.stream().map(Text::plain).toList()));
        if (changes != null) {
            notices.add(new Notice(
                    Text.tr("Scores that changed since the last run"),
                    changes.stream()
                            .map(change -> Text.tr("{0}: {1}", change.student(), change.description()))
                            .toList()));
        }
        notices.add(new Notice(Text.tr("Replaced by a later attempt"), leftovers(download.earlier())));
        notices.removeIf(notice -> notice.items.isEmpty());
        return notices;
    }

    /** Single sentences, on what needs no list. */
    public List<Text> remarks() {
        List<Text> remarks = new ArrayList<>(sheet == null ? List.of() : sheet.notes());
        if (changes != null && changes.isEmpty()) {
            remarks.add(Text.tr("No score changed since the last run."));
        }
        remarks.addAll(notes);
        return remarks;
    }

    /** How to upload the files. */
    public List<Text> advice() {
        if (sheet != null) {
            return sheet.advice();
        }
        return download.layout() == DownloadLayout.MOODLE ? List.of(UploadAdvice.ZIP_ALONE) : List.of();
    }

    private static List<Text> leftovers(List<UnassignedEntry> entries) {
        return entries.stream()
                .map(entry -> Text.tr("{0}: {1}", Visible.shortened(entry.path(), 300), entry.reason()))
                .toList();
    }

    record Notice(Text title, List<Text> items) {}
}
