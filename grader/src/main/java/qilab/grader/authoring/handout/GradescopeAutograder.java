package qilab.grader.authoring.handout;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.apache.commons.compress.archivers.zip.ZipFile;
import qilab.grader.authoring.FileTemplate;
import qilab.grader.cache.RunningJar;
import qilab.grader.course.Course;
import qilab.grader.course.JavaLevel;
import qilab.grader.course.Solution;
import qilab.grader.feedback.Source;
import qilab.grader.feedback.Text;
import qilab.grader.feedback.UsageException;
import qilab.grader.intake.UnreadableFileException;

/** The zip that Gradescope builds an autograder from: two scripts, this jar, and a course of one exercise. */
public final class GradescopeAutograder {
    private static final int FILE = 0x8000 | 0b110_100_100;
    private static final int SCRIPT = 0x8000 | 0b111_101_101;
    private static final String JAR = "qilab.jar";
    private static final String RUN = "run_autograder";

    private GradescopeAutograder() {}

    /**
     * The file appears whole or not at all.
     *
     * @param language that of the students' feedback
     * @throws UsageException if it cannot be written, or is there already and is not an autograder
     */
    public static void write(Course course, String id, Locale language, Path file) {
        if (Files.exists(file, LinkOption.NOFOLLOW_LINKS) && !isOurs(file)) {
            throw new UsageException(
                    Text.tr("{0} is already there, and is not an autograder of qilab's. Name a new file.", file));
        }
        Path jar = ownJar();
        Path draft = file.toAbsolutePath().resolveSibling("." + file.getFileName() + ".draft");
        try {
            Files.createDirectories(draft.getParent());
            try {
                pack(course, id, language, jar, draft);
                Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(draft);
            }
        } catch (IOException e) {
            throw new UsageException(Text.tr("Cannot write to {0}: {1}.", file, UnreadableFileException.reason(e)));
        }
    }

    private static void pack(Course course, String id, Locale language, Path jar, Path file) throws IOException {
        int level = course.exercise(id).java().number();
        int jdk = JavaLevel.LONG_TERM.stream()
                .filter(packaged -> packaged >= level)
                .findFirst()
                .orElseThrow();
        Map<String, String> values = Map.of(
                "id",
                FileTemplate.shellWord(id),
                "language",
                language.toLanguageTag(),
                "java",
                Integer.toString(level),
                "jdk",
                Integer.toString(jdk));
        Map<String, byte[]> files = contents(course, id);
        try (ZipArchiveOutputStream zip = new ZipArchiveOutputStream(file)) {
            for (String script : List.of("setup.sh", RUN, "grade.sh")) {
                add(zip, script, SCRIPT, FileTemplate.filled("gradescope/" + script, values));
            }
            for (Map.Entry<String, byte[]> each : files.entrySet()) {
                add(zip, each.getKey(), FILE, each.getValue());
            }
            zip.setMethod(ZipArchiveOutputStream.STORED);
            add(zip, JAR, FILE, Files.readAllBytes(jar));
        }
    }

    /** The course of one exercise, and in {@code model} an answer that earns full marks. */
    static Map<String, byte[]> contents(Course course, String id) {
        Map<String, byte[]> needed = course.openFiles(id);
        for (String folder : List.of(id + "/reference", id + "/checks", id + "/tests", id + "/lib", "_shared")) {
            needed.putAll(course.files("solutions/" + folder));
        }
        needed.putAll(course.faultFiles(id));
        Map<String, byte[]> files = new TreeMap<>();
        needed.forEach((path, bytes) -> files.put("course/" + path, bytes));
        Solution solution = course.exercise(id).solution();
        solution.reference()
                .forEach(file ->
                        files.put("model/src/" + file.path(), file.text().getBytes(UTF_8)));
        if (solution.studentTests().asked()) {
            List<Source> tests = course.supplement(id).modelTests();
            if (tests.isEmpty()) {
                throw new UsageException(
                        Text.tr("The course has no Java file in {0}. Add one.", "solutions/" + id + "/model-tests"));
            }
            tests.forEach(
                    file -> files.put("model/test/" + file.path(), file.text().getBytes(UTF_8)));
        }
        return files;
    }

    private static void add(ZipArchiveOutputStream zip, String name, int mode, byte[] content) throws IOException {
        ZipArchiveEntry entry = new ZipArchiveEntry(name);
        entry.setUnixMode(mode);
        zip.putArchiveEntry(entry);
        zip.write(content);
        zip.closeArchiveEntry();
    }

    private static boolean isOurs(Path file) {
        try (ZipFile zip = ZipFile.builder().setPath(file).get()) {
            return zip.getEntry(JAR) != null && zip.getEntry(RUN) != null;
        } catch (IOException noZip) {
            return false;
        }
    }

    private static Path ownJar() {
        Path jar = RunningJar.origin(GradescopeAutograder.class);
        if (!Files.isRegularFile(jar)) {
            throw new IllegalStateException("An autograder holds qilab.jar, so run this command from that jar.");
        }
        return jar;
    }
}
