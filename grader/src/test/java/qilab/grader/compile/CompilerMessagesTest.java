package qilab.grader.compile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import qilab.grader.feedback.Problem;
import qilab.grader.feedback.Source;
import qilab.grader.feedback.Text;

class CompilerMessagesTest {
    @Test
    void halfOfASurrogatePairSurvives() throws IOException {
        CompileRequest request = new CompileRequest.OfTests(
                List.of(new Source("牌.java", "// \uD83D.")),
                Map.of(),
                Map.of(),
                false,
                false,
                List.of(),
                21,
                Long.MAX_VALUE);

        assertThat(carried(CompileRequest.class, request)).isEqualTo(request);
    }

    @Test
    void absentFieldsAndFurtherLanguagesSurvive() throws IOException {
        Text text = new Text("one", "一", Map.of("de", "eins"));
        Compilation failed = new Compilation.Failed(
                List.of(Problem.of(text), new Problem("A.java", 7, text, "", "x")), List.of(text));

        assertThat(carried(Compilation.class, failed)).isEqualTo(failed);
    }

    @Test
    void theWordsOfADyingJvmAreNoMessage() {
        CompilerMessages messages = reading("Error occurred".getBytes(StandardCharsets.UTF_8));

        assertThatIOException().isThrownBy(() -> messages.receive(CompileStatus.class));
    }

    private static <T> T carried(Class<T> type, T message) throws IOException {
        ByteArrayOutputStream sent = new ByteArrayOutputStream();
        new CompilerMessages(InputStream.nullInputStream(), sent).send(type, message);
        return reading(sent.toByteArray()).receive(type);
    }

    private static CompilerMessages reading(byte[] bytes) {
        return new CompilerMessages(new ByteArrayInputStream(bytes), OutputStream.nullOutputStream());
    }
}
