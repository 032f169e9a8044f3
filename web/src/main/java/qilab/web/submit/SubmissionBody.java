package qilab.web.submit;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import qilab.grader.feedback.Text;
import qilab.grader.feedback.UsageException;
import qilab.grader.intake.UnreadableFileException;

/** The body of a request: one file or zip, or the Java files of a folder. */
final class SubmissionBody {
    /** In Base64 this stays under the server's limit on a body. */
    private static final int MOST_BYTES = 1400 << 10;

    private SubmissionBody() {}

    static String of(Path path) {
        ObjectNode body = JsonNodeFactory.instance.objectNode();
        ArrayNode files = body.putArray("files");
        if (!Files.exists(path)) {
            throw new UsageException(Text.tr("There is no file or folder {0}.", path));
        }
        try {
            int room = MOST_BYTES;
            for (Map.Entry<String, Path> file : files(path).entrySet()) {
                byte[] content;
                try (InputStream in = Files.newInputStream(file.getValue())) {
                    content = in.readNBytes(room + 1);
                }
                room -= content.length;
                if (room < 0) {
                    throw new UsageException(Text.tr("{0} is too large to send: hand in only your Java files.", path));
                }
                files.addObject().put("path", file.getKey()).put("base64", content);
            }
        } catch (IOException e) {
            throw UnreadableFileException.usage(path, e);
        } catch (UncheckedIOException e) {
            throw UnreadableFileException.usage(path, Objects.requireNonNull(e.getCause()));
        }
        if (files.isEmpty()) {
            throw new UsageException(Text.tr("{0} holds no Java file.", path));
        }
        return body.toString();
    }

    private static Map<String, Path> files(Path path) throws IOException {
        if (!Files.isDirectory(path)) {
            return Map.of(path.getFileName().toString(), path);
        }
        Path root = path.toRealPath();
        Map<String, Path> files = new TreeMap<>();
        try (Stream<Path> all = Files.walk(root)) {
            all.filter(Files::isRegularFile)
                    .forEach(file -> files.put(root.relativize(file).toString().replace('\\', '/'), file));
        }
        files.keySet().removeIf(name -> !name.matches("(?i).*\\.java(\\.txt)?") || ("/" + name).contains("/."));
        return files;
    }
}
