package qilab.grader.batch;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import qilab.grader.batch.download.FileNames;
import qilab.grader.course.Exercise;
import qilab.grader.feedback.Source;

/**
 * Writes a class's code for a plagiarism detector such as JPlag: {@code sources/<student>/*.java} in UTF-8, and what
 * everyone was given in {@code base-code/}. Different students may be written from different threads.
 */
public final class SourceExport {
    static final String SOURCES = "sources";
    static final String BASE_CODE = "base-code";

    private final Path root;

    public SourceExport(Path root) {
        this.root = root;
    }

    public void writeBaseCode(Exercise exercise) throws IOException {
        write(
                root.resolve(BASE_CODE),
                Stream.concat(exercise.skeleton().stream(), exercise.given().stream())
                        .toList());
    }

    /**
     * Replaces a student's folder. Without sources there is none.
     *
     * @param student a name that one {@link FileNames} gave for the whole class
     */
    public void write(String student, List<Source> sources) throws IOException {
        write(Disk.child(root.resolve(SOURCES), student), sources);
    }

    /** The files lie side by side, so no path of the student's reaches the disk, and a typed answer becomes a .java. */
    private static void write(Path folder, List<Source> sources) throws IOException {
        if (sources.isEmpty()) {
            Disk.delete(folder);
            return;
        }
        FileNames names = new FileNames();
        Map<Path, String> files = new LinkedHashMap<>();
        for (Source source : sources) {
            String stem = source.name().replaceFirst("(?i)(\\.java)?\\.[^.]*$", "");
            files.put(Disk.child(folder, names.claim(stem, source.path()) + ".java"), source.text());
        }
        Disk.keepOnly(folder, files.keySet());
        for (Map.Entry<Path, String> file : files.entrySet()) {
            Disk.write(file.getKey(), file.getValue());
        }
    }
}
