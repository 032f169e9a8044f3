package qilab.web.gradebook;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.jspecify.annotations.Nullable;
import qilab.grader.batch.download.PortableFileNames;
import qilab.grader.course.Exercise;
import qilab.grader.course.Rubric;
import qilab.grader.feedback.Source;
import qilab.grader.feedback.UsageException;
import qilab.grader.report.JsonReport;
import qilab.grader.report.Report;
import qilab.grader.table.Csv;
import qilab.web.account.Account;
import qilab.web.audit.AuditEntry;
import qilab.web.audit.AuditStore;
import qilab.web.mark.MarkTable;
import qilab.web.mark.MarkedAttempt;
import qilab.web.submission.OfferedExercises;

/** A class as one zip that needs no qilab to read. It holds one submission in memory at a time. */
public record ClassExport(GradebookData records, AuditStore audit, HandMarking handMarks) {
    /** What marking by hand adds. */
    public interface HandMarking {
        /** Has the table compute with rubrics that were edited since the site last read them. */
        void previewEdits(List<Exercise> course, MarkTable book);

        /** Further tables, by the name of their file. Each starts with its headings. */
        Map<String, List<List<Object>>> read();
    }

    /** After a failure the zip has no end, so nothing takes it for a whole one. */
    public void write(OutputStream out, Locale language) throws IOException {
        ZipOutputStream zip = new ZipOutputStream(out, UTF_8);
        List<Account> students = records.accounts().students();
        StringBuilder marks = new StringBuilder();
        OfferedExercises.Catalogue course = course();
        MarkTable book = records.marks().ofCourse();
        handMarks.previewEdits(course.exercises(), book);
        GradebookCsv.write(marks, students, course.ids(), book);
        put(zip, "gradebook.csv", marks.toString());
        put(
                zip,
                "people.csv",
                people(Stream.concat(records.accounts().staff().stream(), students.stream())
                        .toList()));
        put(zip, "audit.csv", log(language));
        put(zip, "submissions.csv", submissions(zip, language));
        Map<String, List<List<Object>>> tables = new TreeMap<>(handMarks.read());
        List<List<Object>> rubrics = rubrics(GradebookCsv.columns(course.ids(), book), book);
        if (rubrics.size() > 1) {
            tables.put("rubrics.csv", rubrics);
        }
        for (Map.Entry<String, List<List<Object>>> table : tables.entrySet()) {
            StringBuilder text = new StringBuilder();
            Csv csv = new Csv(text);
            for (List<Object> cells : table.getValue()) {
                row(csv, cells.toArray());
            }
            put(zip, table.getKey(), text.toString());
        }
        zip.finish();
    }

    /** Without its course, a class still has every exercise that has marks. */
    private OfferedExercises.Catalogue course() {
        try {
            return records.exercises().all();
        } catch (UsageException unreadable) {
            return new OfferedExercises.Catalogue(List.of(), List.of(), List.of());
        }
    }

    private static List<List<Object>> rubrics(List<String> exercises, MarkTable book) {
        List<List<Object>> rows = new ArrayList<>();
        rows.add(List.of("exercise", "item", "title_en", "title_zh_tw", "points"));
        for (String exercise : exercises) {
            for (Rubric.Item item : book.marking(exercise).rubric().items()) {
                rows.add(List.of(
                        exercise, item.id(), item.title().en(), item.title().zhTw(), item.points()));
            }
        }
        return rows;
    }

    private static String people(List<Account> everybody) throws IOException {
        StringBuilder text = new StringBuilder();
        Csv csv = new Csv(text);
        row(csv, "id", "name", "email", "section", "role", "active");
        for (Account one : everybody) {
            row(
                    csv,
                    one.login(),
                    one.name(),
                    one.email(),
                    one.section(),
                    one.role().key(),
                    one.active());
        }
        return text.toString();
    }

    private String log(Locale language) throws IOException {
        StringBuilder text = new StringBuilder();
        Csv csv = new Csv(text);
        row(csv, "time", "by", "about", "exercise", "change");
        for (AuditEntry entry : audit.entries(0, Integer.MAX_VALUE)) {
            row(
                    csv,
                    entry.at(),
                    entry.actor(),
                    entry.subject(),
                    entry.exercise(),
                    entry.what().in(language));
        }
        return text.toString();
    }

    /** Writes each into a folder of its own, and returns the list of them. */
    private String submissions(ZipOutputStream zip, Locale language) throws IOException {
        StringBuilder text = new StringBuilder();
        Csv csv = new Csv(text);
        row(csv, "id", "exercise", "attempt", "received", "status", "score", "max", "folder");
        PortableFileNames names = new PortableFileNames();
        Map<String, String> owners = new HashMap<>();
        for (StaffSubmissionStore.Listed one : records.work().all()) {
            MarkedAttempt attempt = one.attempt();
            String owner = owners.computeIfAbsent(one.account(), account -> names.claim(one.login(), account));
            String folder = String.join("/", "submissions", one.exercise(), owner, String.valueOf(attempt.number()));
            for (Source file : records.work().sources(attempt.id())) {
                put(zip, folder + "/" + file.path(), file.text());
            }
            Optional<Report> report = records.work().report(attempt.id());
            if (report.isPresent()) {
                put(zip, folder + ".json", JsonReport.render(report.get(), language));
            }
            row(
                    csv,
                    one.login(),
                    one.exercise(),
                    attempt.number(),
                    attempt.receivedAt(),
                    attempt.status(),
                    attempt.score(),
                    attempt.maxScore(),
                    folder);
        }
        return text.toString();
    }

    private static void row(Csv csv, @Nullable Object... cells) throws IOException {
        csv.row(Arrays.stream(cells)
                .map(cell -> cell instanceof String words ? Csv.text(words) : Objects.toString(cell, ""))
                .toList());
    }

    private static void put(ZipOutputStream zip, String name, String text) throws IOException {
        zip.putNextEntry(new ZipEntry(name));
        zip.write(text.getBytes(UTF_8));
    }
}
