package qilab.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.jdbi.v3.core.Jdbi;

/** A PostgreSQL cluster of the tests' own on loopback. It starts when it is first needed, and ends with the JVM. */
public final class TestPostgres {
    private static final String MISSING = "PostgreSQL is not installed, so its tests are skipped";
    private static final boolean ROOT = System.getProperty("user.name").equals("root");
    private static final AtomicInteger DATABASES = new AtomicInteger();
    private static final Optional<Path> PROGRAMS = programs();
    private static int port;

    private TestPostgres() {}

    /** The URL of an empty database. Without PostgreSQL it skips the test, or with CI set fails it. */
    public static String newDatabase() {
        return copyOf(url("template1"));
    }

    /** The URL of a new database that holds what this one does. Nobody may be connected to it. */
    static synchronized String copyOf(String url) {
        assertThat(PROGRAMS.isPresent() || System.getenv("CI") == null)
                .as("CI needs PostgreSQL")
                .isTrue();
        assumeTrue(PROGRAMS.isPresent(), MISSING);
        if (port == 0) {
            port = start();
        }
        String name = "qilab" + DATABASES.incrementAndGet();
        administer("CREATE DATABASE " + name + " TEMPLATE " + nameIn(url));
        return url(name);
    }

    /** Ends a database's connections and refuses new ones, or lets them in again. */
    public static void setReachable(String url, boolean reachable) {
        String name = nameIn(url);
        administer("ALTER DATABASE " + name + " ALLOW_CONNECTIONS " + reachable);
        administer("SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = '" + name + "'");
    }

    private static String nameIn(String url) {
        return url.replaceAll(".*/|\\?.*", "");
    }

    private static void administer(String sql) {
        Jdbi.create(url("postgres")).useHandle(handle -> handle.execute(sql));
    }

    private static String url(String database) {
        return "jdbc:postgresql://127.0.0.1:" + port + "/" + database + "?user=qilab";
    }

    private static int start() {
        try {
            Path cluster = Files.createTempDirectory("qilab-postgres");
            if (ROOT) {
                Files.setOwner(
                        cluster,
                        cluster.getFileSystem().getUserPrincipalLookupService().lookupPrincipalByName("postgres"));
            }
            run(cluster, "initdb", "--username=qilab", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync");
            int free;
            try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
                free = socket.getLocalPort();
            }
            String settings =
                    "-c listen_addresses=127.0.0.1 -c unix_socket_directories= -c fsync=off -c autovacuum=off -c jit=off -p "
                            + free;
            run(
                    cluster,
                    "pg_ctl",
                    "start",
                    "--wait",
                    "--log",
                    cluster.resolve("log").toString(),
                    "-o",
                    settings);
            Runtime.getRuntime().addShutdownHook(new Thread(() -> stop(cluster)));
            return free;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void stop(Path cluster) {
        try {
            run(cluster, "pg_ctl", "stop", "--mode=immediate");
            // Hundreds of databases take seconds to delete, and the build need not wait for that.
            new ProcessBuilder("rm", "-rf", cluster.toString()).start();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** PostgreSQL will not run as root. */
    private static void run(Path cluster, String program, String... arguments) throws IOException {
        List<String> command = new ArrayList<>(
                ROOT ? List.of("setpriv", "--reuid=postgres", "--regid=postgres", "--init-groups") : List.of());
        command.addAll(List.of(PROGRAMS.orElseThrow().resolve(program).toString(), "-D", cluster.toString()));
        command.addAll(List.of(arguments));
        Process process = new ProcessBuilder(command)
                .directory(cluster.toFile())
                .redirectErrorStream(true)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.onExit().join().exitValue()).as(output).isZero();
    }

    /** On the PATH, or where Debian keeps each version. */
    private static Optional<Path> programs() {
        File[] versions = Objects.requireNonNullElse(new File("/usr/lib/postgresql").listFiles(), new File[0]);
        Optional<Path> found = Stream.concat(
                        Stream.of(System.getenv("PATH").split(File.pathSeparator))
                                .map(Path::of),
                        Stream.of(versions).map(version -> version.toPath().resolve("bin")))
                .filter(folder -> Files.isExecutable(folder.resolve("initdb")))
                .findFirst();
        if (found.isEmpty()) {
            System.err.println(MISSING);
        }
        return found;
    }
}
