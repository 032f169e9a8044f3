package qilab.web.db;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.UncheckedIOException;
import java.util.List;
import qilab.grader.feedback.Source;

/** Source files as one text column. JSON spells out the character U+0000, which PostgreSQL would refuse. */
public final class SourcesColumn {
    private static final ObjectMapper JSON = new ObjectMapper();

    private SourcesColumn() {}

    public static String write(List<Source> sources) {
        return JSON.valueToTree(sources).toString();
    }

    public static List<Source> read(String column) {
        try {
            return List.of(JSON.readValue(column, Source[].class));
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }
}
