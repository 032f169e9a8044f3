package qilab.grader.batch;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import qilab.grader.batch.download.PortableFileNames;
import qilab.grader.feedback.Text;
import qilab.grader.feedback.UsageException;
import qilab.grader.feedback.Visible;

/** The folder that a run writes to. It belongs to one exercise, and to one run at a time. */
final class OutFolder implements AutoCloseable {
    static final String GRADES = "grades.csv";
    static final String CHANGES = "changes.csv";
    static final String SIMILARITY = "similarity.csv";
    static final String SHEET = "sheet.csv";
    static final String FEEDBACK = "feedback.zip";
    static final String INDEX = "index.html";
    static final String REPORTS = "reports";

    private static final String STATE = ".qilab";
    private static final String STUDENTS = "students";
    private static final List<String> OURS =
            List.of(GRADES, CHANGES, SHEET, FEEDBACK, INDEX, REPORTS, SourceExport.SOURCES, SourceExport.BASE_CODE);

    private final Path root;
    private final FileChannel lock;

    private OutFolder(Path root, FileChannel lock) {
        this.root = root;
        this.lock = lock;
    }

    /** @throws UsageException if a run would overwrite what is not its own */
    static OutFolder open(Path root, String exercise, Path download) throws IOException {
        if (Files.exists(root) && !Files.isDirectory(root)) {
            throw refusal(Text.tr("{0} is a file"), root, "");
        }
        Path owner = root.resolve(STATE).resolve("exercise");
        String earlier = Files.exists(owner) ? Files.readString(owner) : "";
        if (!earlier.isEmpty() && !earlier.equals(exercise)) {
            throw refusal(Text.tr("{0} holds the results of {1}"), root, Visible.shortened(earlier, 60));
        }
        for (String name : OURS) {
            Path ours = root.resolve(name);
            if (Files.exists(ours)
                    && (earlier.isEmpty() || download.toRealPath().startsWith(ours.toRealPath()))) {
                throw refusal(Text.tr("{0} holds {1}, which would be overwritten"), root, name);
            }
        }
        if (Files.exists(root)
                && (Files.isSameFile(root, download) || (earlier.isEmpty() && holdsWork(root, download)))) {
            throw refusal(Text.tr("{0} holds students' work"), root, "");
        }
        SafeFiles.write(owner, exercise);
        FileChannel lock =
                FileChannel.open(owner.resolveSibling("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        if (isTaken(lock)) {
            lock.close();
            throw refusal(Text.tr("Another run is writing to {0}"), root, "");
        }
        return new OutFolder(root, lock);
    }

    Path root() {
        return root;
    }

    /** A file or folder that only later runs read. */
    Path state(String name) {
        return root.resolve(STATE).resolve(name);
    }

    Path report(String student, String extension) {
        return SafeFiles.child(root.resolve(REPORTS), student + extension);
    }

    /**
     * Writes a table, or with null removes it. One that was edited since we wrote it is kept under another name.
     *
     * @return what to tell the instructor
     */
    List<Text> replaceTable(String name, @Nullable String content) throws IOException {
        Path file = root.resolve(name);
        Path written = state(name);
        List<Text> notes = List.of();
        if (Files.exists(file) && (!Files.exists(written) || Files.mismatch(file, written) >= 0)) {
            String kept = Stream.iterate(1, number -> number + 1)
                    .map(number -> name.replace(".csv", "-edited-" + number + ".csv"))
                    .filter(free -> !Files.exists(root.resolve(free)))
                    .findFirst()
                    .orElseThrow();
            Files.move(file, root.resolve(kept));
            notes = List.of(Text.tr("{0} had been edited, and is kept as {1}.", name, kept));
        }
        if (content == null) {
            Files.deleteIfExists(file);
        } else {
            SafeFiles.write(file, content);
            SafeFiles.write(written, content);
        }
        return notes;
    }

    /** Removes the reports and sources of those who were in an earlier run alone, and nothing that we did not write. */
    void keepStudents(Set<String> students) throws IOException {
        for (String student : studentsIn(root)) {
            if (!students.contains(student)) {
                Files.deleteIfExists(report(student, ".json"));
                Files.deleteIfExists(report(student, ".html"));
                new SourceExport(root).write(student, List.of());
            }
        }
        SafeFiles.write(state(STUDENTS), String.join("\n", students));
    }

    /** Who was in the last run into a folder. Empty if it is no folder of results. */
    static List<String> studentsIn(Path root) throws IOException {
        Path list = root.resolve(STATE).resolve(STUDENTS);
        return Files.exists(list)
                ? Files.readAllLines(list).stream()
                        .filter(PortableFileNames::isSafe)
                        .toList()
                : List.of();
    }

    @Override
    public void close() throws IOException {
        lock.close();
    }

    private static boolean holdsWork(Path root, Path download) throws IOException {
        try (Stream<Path> children = Files.list(root)) {
            return root.toRealPath().startsWith(download.toRealPath())
                    && children.findAny().isPresent();
        }
    }

    private static boolean isTaken(FileChannel lock) {
        try {
            return lock.tryLock() == null;
        } catch (OverlappingFileLockException sameProcess) {
            return true;
        } catch (IOException noLocksHere) {
            // Some network drives have no locks, which is no reason to refuse them.
            return false;
        }
    }

    private static UsageException refusal(Text reason, Path root, String detail) {
        return new UsageException(Text.tr("{0}: choose another folder with --out.", reason.with(root, detail)));
    }
}
