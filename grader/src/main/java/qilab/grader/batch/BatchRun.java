package qilab.grader.batch;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import qilab.grader.batch.download.ClassDownload;
import qilab.grader.batch.download.DownloadLayout;
import qilab.grader.batch.download.StudentFiles;
import qilab.grader.batch.sheet.FilledSheet;
import qilab.grader.batch.sheet.MarkSheet;
import qilab.grader.batch.sheet.MarkSource;
import qilab.grader.batch.summary.ClassSummary;
import qilab.grader.batch.summary.ClassTally;
import qilab.grader.course.Exercise;
import qilab.grader.feedback.Text;
import qilab.grader.feedback.UsageException;
import qilab.grader.feedback.Visible;
import qilab.grader.intake.FileListing;
import qilab.grader.intake.Intake;
import qilab.grader.intake.Submission;
import qilab.grader.intake.UnreadableFileException;
import qilab.grader.report.Report;
import qilab.grader.similarity.ClassSimilarity;

/** One run over a class's download. All that the instructor gave is checked before anybody is graded. */
public final class BatchRun implements AutoCloseable {
    private final Request request;
    private final Intake intake;
    private final @Nullable MarkSheet sheet;
    private final FileListing listing;
    private final ClassDownload download;
    private final ClassComparison comparison;
    private final OutFolder out;

    /** @throws UsageException if a download, the sheet or the folder cannot be used */
    public BatchRun(Request request, Intake intake) {
        this.request = request;
        this.intake = intake;
        this.sheet = request.sheet == null
                ? null
                : MarkSheet.read(request.sheet, intake.decoder(), request.column, request.exercise);
        this.listing = intake.list(request.download, request.out);
        this.comparison = new ClassComparison(request, intake);
        try {
            download = ClassDownload.of(listing, request.layout, intake);
            comparison.openEarlier(download);
            out = OutFolder.open(request.out, request.exercise.id(), request.download);
        } catch (IOException e) {
            closeDownloads();
            throw unwritable(e, request.out);
        } catch (RuntimeException e) {
            closeDownloads();
            throw e;
        }
    }

    /**
     * Grades everyone and writes the folder.
     *
     * @param grader is called from that many threads at once
     * @return what to show the instructor
     */
    public String run(Function<Submission, Report> grader, int threads, ProgressBar progress) {
        try (ReportJournal journal = new ReportJournal(out.state("reports"), request.exercise)) {
            if (request.regrade) {
                SafeFiles.delete(out.state("reports"));
            }
            out.keepStudents(download.handins().stream()
                    .map(StudentFiles::student)
                    .collect(Collectors.toCollection(TreeSet::new)));
            ClassTally tally = new ClassTally();
            List<StudentResult> rows = new ClassGrading(intake, grader, journal, out, tally, request.language)
                    .markAll(download.handins(), threads, progress);
            return TerminalOverview.render(conclude(rows, tally.summary()), request.out, request.language);
        } catch (IOException e) {
            throw unwritable(e, request.out);
        }
    }

    @Override
    public void close() throws IOException {
        closeDownloads();
        out.close();
    }

    private void closeDownloads() {
        listing.close();
        comparison.close();
    }

    private BatchResults conclude(List<StudentResult> rows, ClassSummary summary) throws IOException {
        StoredScores scores = StoredScores.of(rows);
        List<StoredScores.Change> changes =
                StoredScores.read(out.state("scores.json")).map(scores::since).orElse(null);
        List<Text> notes = new ArrayList<>(out.replaceTable(OutFolder.GRADES, ResultTables.grades(rows)));
        if (changes != null) {
            notes.addAll(out.replaceTable(OutFolder.CHANGES, ResultTables.changes(changes)));
        }
        FilledSheet filled = null;
        if (sheet != null) {
            filled = sheet.fill(source(), rows.stream().map(StudentResult::mark).toList(), request.language);
            notes.addAll(out.replaceTable(OutFolder.SHEET, filled.csv()));
        } else if (changes != null
                && !changes.isEmpty()
                && Files.exists(out.root().resolve(OutFolder.SHEET))) {
            notes.addAll(out.replaceTable(OutFolder.SHEET, null));
            notes.add(Text.tr("The old sheet.csv was out of date and is gone: give --sheet to fill in a new one."));
        }
        List<String> withoutPage = List.of();
        if (download.layout() == DownloadLayout.MOODLE) {
            withoutPage = FeedbackZip.write(out, rows, filled == null ? null : filled.locked());
        } else {
            Files.deleteIfExists(out.root().resolve(OutFolder.FEEDBACK));
        }
        new SourceExport(out.root()).writeBaseCode(request.exercise);
        ClassSimilarity similarity = comparison.write(download, out);
        notes.addAll(out.replaceTable(OutFolder.SIMILARITY, similarity == null ? null : similarity.csv()));

        BatchResults results = new BatchResults(
                request.exercise, download, rows, summary, filled, withoutPage, changes, similarity, notes);
        SafeFiles.write(out.root().resolve(OutFolder.INDEX), IndexPage.render(results, request.language));
        // Last of all: if anything before it fails, the next run still lists these changes.
        scores.write(out.state("scores.json"));
        return results;
    }

    private MarkSource source() {
        return switch (download.layout()) {
            case MOODLE -> MarkSource.MOODLE;
            case CANVAS -> MarkSource.CANVAS;
            case BLACKBOARD, PLAIN -> MarkSource.OTHER_DOWNLOAD;
        };
    }

    private static UsageException unwritable(IOException failure, Path folder) {
        String file = failure instanceof FileSystemException system
                ? (system.getOtherFile() == null ? system.getFile() : system.getOtherFile())
                : null;
        return new UsageException(Text.tr(
                "Cannot write {0} ({1}); if Excel or another program has it open, close it and run the command again.",
                file == null ? folder : Visible.line(file), UnreadableFileException.reason(failure)));
    }

    /**
     * What the instructor asked for.
     *
     * @param layout null to recognise it
     * @param sheet a platform's mark sheet, of which a copy is filled in; null for none
     * @param column the sheet's heading for the marks; null to find it
     * @param regrade whether to grade also those whose report from an earlier run still holds
     * @param comparing null not to look for similar code
     */
    public record Request(
            Exercise exercise,
            Path download,
            Path out,
            Locale language,
            @Nullable DownloadLayout layout,
            @Nullable Path sheet,
            @Nullable String column,
            boolean regrade,
            @Nullable Comparing comparing) {}

    /**
     * How to look for similar code.
     *
     * @param earlier downloads or folders of results, of classes to compare this one with
     * @param countCommon whether to count also the code that much of the class has
     */
    public record Comparing(List<Path> earlier, boolean countCommon) {}
}
