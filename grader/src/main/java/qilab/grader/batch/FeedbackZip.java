package qilab.grader.batch;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import qilab.grader.report.Report;

/** The feedback pages under the names of Moodle's own download, for its "Upload multiple feedback files in a zip". */
final class FeedbackZip {
    private FeedbackZip() {}

    /**
     * Moodle reads the number in a name as a participant's, also where it wrote a group's. So a group's page goes into
     * a folder for each member.
     *
     * @param members the participants' numbers for each student who is a group
     */
    static void write(OutFolder out, List<Row> rows, Map<String, List<String>> members) throws IOException {
        Disk.write(out.root().resolve(OutFolder.FEEDBACK), draft -> {
            try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(draft), UTF_8)) {
                for (Row row : rows) {
                    for (String folder : folders(row, members)) {
                        zip.putNextEntry(new ZipEntry(folder + "feedback.html"));
                        Files.copy(out.report(row.student(), ".html"), zip);
                    }
                }
            }
        });
    }

    private static List<String> folders(Row row, Map<String, List<String>> members) {
        if (row.standing().status() == Report.Status.GRADER_ERROR) {
            return List.of();
        }
        List<String> group = members.get(row.student());
        return group == null
                ? List.of(row.handin().folder())
                : group.stream()
                        .map(id -> row.handin().name() + "_" + id + "_assignsubmission_file/")
                        .toList();
    }
}
