package qilab.web.gradebook;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.Clock;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import qilab.grader.batch.SourceExport;
import qilab.grader.batch.download.FileNames;
import qilab.grader.batch.sheet.FilledSheet;
import qilab.grader.batch.sheet.Mark;
import qilab.grader.batch.sheet.MarkSheet;
import qilab.grader.batch.summary.Tally;
import qilab.grader.course.Exercise;
import qilab.grader.feedback.Source;
import qilab.grader.feedback.Text;
import qilab.grader.feedback.UsageException;
import qilab.grader.intake.Decoder;
import qilab.web.account.Account;
import qilab.web.http.Access;
import qilab.web.http.Bodies;
import qilab.web.http.Pages;
import qilab.web.http.Refusal;
import qilab.web.http.Routes;
import qilab.web.mark.Work;

/** One exercise's marks in an LMS's sheet, and its code for a plagiarism detector. */
record Exports(Records records, Clock clock, Pages pages) implements Routes {
    @Override
    public void addTo(RoutesConfig routes) {
        routes.post("/staff/exercises/{id}/sheet", this::sheet, Access.STAFF);
        routes.get("/staff/exercises/{id}/sources.zip", this::sources, Access.STAFF);
    }

    /** The answer says what to look at before uploading, and holds the filled sheet, of which we keep no copy. */
    private void sheet(Context ctx) throws IOException {
        Exercise exercise = records.exercises().of(ctx);
        Bodies.Upload file = Bodies.upload(ctx, "file")
                .orElseThrow(() ->
                        new Refusal(HttpStatus.BAD_REQUEST, Text.of("Choose the sheet to fill in.", "請選擇要填入的成績表。")));
        Decoder decoder = new Decoder(null, "");
        MarkSheet sheet = read(file, decoder, Bodies.field(ctx, "column").strip(), exercise);
        Set<String> words = new HashSet<>(List.of(
                decoder.decode(file.content()).text().toLowerCase(Locale.ROOT).split("[\\s,;\"]+")));
        List<Records.Row> rows = records.rows(exercise).stream()
                .filter(row -> row.mark().points() != null || !row.mark().work().isEmpty())
                .toList();
        FilledSheet filled =
                sheet.fill(rows.stream().map(row -> mark(row, words)).toList(), pages.language(ctx));
        pages.render(
                ctx,
                "gradebook/sheet",
                Map.of(
                        "here",
                        Records.path(exercise) + "?",
                        "exercise",
                        exercise,
                        "filled",
                        filled,
                        "content",
                        Base64.getEncoder().encodeToString(filled.csv().getBytes(UTF_8)),
                        "early",
                        rows.stream().anyMatch(row -> records.withholds(row.mark(), clock.instant()))));
    }

    private static MarkSheet read(Bodies.Upload file, Decoder decoder, String column, Exercise exercise) {
        List<String> clues =
                List.of(exercise.id(), exercise.title().en(), exercise.title().zhTw());
        try {
            return MarkSheet.read(file.name(), file.content(), decoder, column.isEmpty() ? null : column, clues);
        } catch (UsageException mistake) {
            Text text = mistake.text();
            throw new Refusal(
                    HttpStatus.BAD_REQUEST,
                    new Text(
                            text.en().replace("--column", "the field \"Column\""),
                            text.zhTw().replace(" --column ", "「欄位」")));
        }
    }

    /** @param words of the sheet. Moodle's may name a student by email alone */
    private Mark mark(Records.Row row, Set<String> words) {
        Account student = row.student();
        boolean byEmail =
                !student.email().isEmpty() && words.contains(student.email().toLowerCase(Locale.ROOT));
        List<Text> faults = new ArrayList<>();
        Work counted = row.mark().counted();
        if (counted != null && !row.mark().isOverridden()) {
            records.work()
                    .report(counted.id())
                    .map(report -> row.mark().terms().visible(report, clock.instant()))
                    .ifPresent(report ->
                            faults.addAll(new Tally().add(row.label(), report).faults()));
            if (row.mark().penalty() > 0) {
                faults.add(Text.of("Late: −{0}%", "遲交：扣 {0}%", row.mark().penalty()));
            }
        }
        return new Mark(
                row.label(),
                student.name(),
                byEmail ? student.email() : student.login(),
                Mark.IdKind.SCHOOL,
                row.mark().points(),
                row.mark().maxScore(),
                faults);
    }

    /** Each student's counted attempt, or else their newest, laid out as {@code batch} does it. */
    private void sources(Context ctx) throws IOException {
        Exercise exercise = records.exercises().of(ctx);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes, UTF_8)) {
            add(zip, SourceExport.BASE_CODE, SourceExport.baseCode(exercise));
            FileNames folders = new FileNames();
            for (Records.Row row : records.rows(exercise)) {
                Work work = row.mark().counted() == null
                        ? row.mark().unsettled()
                        : row.mark().counted();
                if (work != null) {
                    String folder =
                            folders.claim(row.student().login(), row.student().id());
                    add(zip, SourceExport.SOURCES + "/" + folder, records.work().sources(work.id()));
                }
            }
        }
        ctx.header(
                        "Content-Disposition",
                        "attachment; filename=\"" + exercise.id().replaceAll("[^\\w.-]", "_") + "-sources.zip\"")
                .contentType("application/zip")
                .result(bytes.toByteArray());
    }

    private static void add(ZipOutputStream zip, String folder, List<Source> sources) throws IOException {
        for (Source file : SourceExport.sideBySide(sources)) {
            zip.putNextEntry(new ZipEntry(folder + "/" + file.path()));
            zip.write(file.text().getBytes(UTF_8));
        }
    }
}
