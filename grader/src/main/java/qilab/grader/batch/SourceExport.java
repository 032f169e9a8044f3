package qilab.grader.batch;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import qilab.grader.batch.download.PortableFileNames;
import qilab.grader.course.Exercise;
import qilab.grader.feedback.Source;
import qilab.grader.intake.UnreadableFileException;

/**
 * Writes a class's code for comparison, by qilab or another program: {@code sources/<student>/*.java} in UTF-8, and what
 * everyone was given in {@code base-code/}. Different students may be written from different threads.
 */
public final class SourceExport {
    public static final String SOURCES = "sources";
    public static final String BASE_CODE = "base-code";

    private final Path root;

    public SourceExport(Path root) {
        this.root = root;
    }

    public void writeBaseCode(Exercise exercise) throws IOException {
        write(root.resolve(BASE_CODE), baseCode(exercise));
    }

    /** What everyone was given. */
    public static List<Source> baseCode(Exercise exercise) {
        return Stream.concat(exercise.skeleton().stream(), exercise.given().stream())
                .toList();
    }

    /** The files with safe names and no folders, so no path of the student's reaches a disk. A typed answer becomes a .java. */
    public static List<Source> sideBySide(List<Source> sources) {
        PortableFileNames names = new PortableFileNames();
        List<Source> files = new ArrayList<>();
        for (Source source : sources) {
            String stem = source.name().replaceFirst("(?i)(\\.java)?\\.[^.]*$", "");
            files.add(new Source(names.claim(stem, source.path()) + ".java", source.text()));
        }
        return files;
    }

    /**
     * Replaces a student's folder. Without sources there is none.
     *
     * @param student a name that one {@link PortableFileNames} gave for the whole class
     */
    public void write(String student, List<Source> sources) throws IOException {
        write(SafeFiles.child(root.resolve(SOURCES), student), sources);
    }

    /** What {@link #write} left of a student's code. */
    List<Source> read(String student) {
        return read(SafeFiles.child(root.resolve(SOURCES), student));
    }

    List<Source> readBaseCode() {
        return read(root.resolve(BASE_CODE));
    }

    private static List<Source> read(Path folder) {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            List<Source> sources = new ArrayList<>();
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                if (file.toString().endsWith(".java")) {
                    sources.add(new Source(file.getFileName().toString(), new String(Files.readAllBytes(file), UTF_8)));
                }
            }
            return sources;
        } catch (IOException e) {
            throw UnreadableFileException.usage(folder, e);
        }
    }

    private static void write(Path folder, List<Source> sources) throws IOException {
        if (sources.isEmpty()) {
            SafeFiles.delete(folder);
            return;
        }
        Map<Path, String> files = new LinkedHashMap<>();
        for (Source source : sideBySide(sources)) {
            files.put(SafeFiles.child(folder, source.path()), source.text());
        }
        SafeFiles.keepOnly(folder, files.keySet());
        for (Map.Entry<Path, String> file : files.entrySet()) {
            SafeFiles.write(file.getKey(), file.getValue());
        }
    }
}
