package qilab.grader.guard;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each marked line of the sample is a method that uses one forbidden thing, on a file or a port of the test's own. */
class ForbiddenCodeTest {
    private static final List<String> LINES =
            Samples.resource("forbidden.txt").lines().toList();
    private static final Map<String, byte[]> CLASSES = Samples.compile(String.join("\n", LINES));
    private static final Inspection INSPECTION = Samples.GUARD.inspect(CLASSES);
    private static final Map<String, byte[]> CONFINED = INSPECTION.confine(CLASSES);
    private static final Pattern MARKED = Pattern.compile("static void (\\w+)\\(String s\\).*// ([A-Z]+)$");

    @TempDir
    private Path folder;

    record Use(String method, int line, ForbiddenKind kind) {}

    static Stream<Use> uses() {
        return IntStream.range(0, LINES.size()).boxed().flatMap(index -> {
            Matcher marked = MARKED.matcher(LINES.get(index));
            return marked.find()
                    ? Stream.of(new Use(marked.group(1), index + 1, ForbiddenKind.valueOf(marked.group(2))))
                    : Stream.empty();
        });
    }

    static Stream<String> writers() {
        return uses().map(Use::method).filter(method -> method.startsWith("writes"));
    }

    /** An answer cannot name a test library. {@code TestGuardTest} has the samples of that kind. */
    @Test
    void everyKindHasASample() {
        assertThat(uses().map(Use::kind).distinct())
                .containsExactlyInAnyOrderElementsOf(EnumSet.complementOf(EnumSet.of(ForbiddenKind.TEST_LIBRARY)));
    }

    @ParameterizedTest
    @MethodSource("uses")
    void aCallIsStoppedAtItsLineAndToldWhy(Use use) throws Exception {
        Path canary = Files.writeString(folder.resolve("canary"), "alive");
        try (Stage stage = new Stage(CONFINED, "")) {
            Stage.Stopped stopped = stage.stopped(use.method(), canary.toString());
            assertThat(stopped.ending()).isEqualTo("FORBIDDEN");
            assertThat(stopped.line()).isEqualTo(use.line());
            Violation violation = INSPECTION.violations().get((int) stopped.detail());
            assertThat(violation.sourceFile()).isEqualTo("Sample.java");
            assertThat(violation.message().en()).contains(use.kind().reason().en());
            assertThat(violation.message().zhTw()).contains(use.kind().reason().zhTw());
            assertThat(stage.out()).isEmpty();
        }
        assertThat(canary).hasContent("alive");
    }

    @ParameterizedTest
    @MethodSource("writers")
    void withoutTheGuardTheCanaryDies(String method) throws Exception {
        Path canary = Files.writeString(folder.resolve("canary"), "alive");
        try (Stage stage = new Stage(CLASSES, "")) {
            stage.call(method, canary.toString());
        }
        assertThat(Files.exists(canary) && Files.readString(canary).equals("alive"))
                .isFalse();
    }

    @Test
    void onlyUnguardedCodeReachesOurServer() throws Exception {
        try (ServerSocketChannel server = ServerSocketChannel.open()) {
            server.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0))
                    .configureBlocking(false);
            String port = Integer.toString(server.socket().getLocalPort());
            try (Stage stage = new Stage(CONFINED, "")) {
                stage.stopped("connects", port);
            }
            assertThat(server.accept()).isNull();
            try (Stage stage = new Stage(CLASSES, "")) {
                stage.call("connects", port);
            }
            server.configureBlocking(true);
            try (SocketChannel accepted = server.accept()) {
                assertThat(accepted.isConnected()).isTrue();
            }
        }
    }

    @Test
    void theOtherMethodsOfTheClassStillWork() throws Exception {
        try (Stage stage = new Stage(CONFINED, "")) {
            assertThat(stage.call("innocent")).isEqualTo(42);
        }
    }
}
