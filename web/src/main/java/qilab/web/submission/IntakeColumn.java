package qilab.web.submission;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.UncheckedIOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import qilab.grader.feedback.Problem;
import qilab.grader.feedback.Source;
import qilab.grader.feedback.Text;
import qilab.grader.intake.Submission;

/** What reading a submission had to say, kept for its report as one text column. */
record IntakeColumn(List<Text> notes, List<Problem> problems) {
    private static final ObjectMapper JSON = new ObjectMapper();

    static String write(Submission submission) {
        return JSON.valueToTree(new IntakeColumn(submission.notes(), submission.problems()))
                .toString();
    }

    static Submission read(List<Source> sources, @Nullable String column) {
        if (column == null) {
            return Submission.of(sources);
        }
        try {
            IntakeColumn intake = JSON.readValue(column, IntakeColumn.class);
            return new Submission(sources, intake.notes(), intake.problems());
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }
}
