package qilab.web.http;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class ProxyRecipeTest {
    /** With a higher limit, it is qilab that refuses a file that is a little too large, in the student's language. */
    @Test
    void nginxLetsThroughMoreThanAnyRouteAccepts() throws IOException {
        List<Integer> limits = Pattern.compile("client_max_body_size (\\d+)m;")
                .matcher(Files.readString(Path.of("../docs/deployment.md")))
                .results()
                .map(limit -> Integer.parseInt(limit.group(1)) << 20)
                .toList();

        assertThat(limits)
                .isNotEmpty()
                .allMatch(limit -> limit > RequestBodies.MOST_BYTES && limit > RequestBodies.MOST_UPLOAD_BYTES);
    }
}
