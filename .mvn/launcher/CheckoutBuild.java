import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.ZipFile;
import javax.tools.ToolProvider;

/**
 * Builds for {@code qilab.cmd}, as the shell script {@code qilab} does for itself. It runs from this source, in the
 * project's root. After a success, {@code web/target/launcher/id} names an up-to-date private jar beside it.
 */
final class CheckoutBuild {
    /** All that the jar is made from. */
    private static final List<String> INPUTS = List.of(
            "pom.xml",
            "LICENSE",
            "qilab",
            "qilab.cmd",
            ".mvn",
            "grader/pom.xml",
            "web/pom.xml",
            "grader/src/main",
            "web/src/main",
            "exercises",
            "solutions");

    private static final String SOURCE = ".mvn/launcher/CheckoutBuild.java";
    private static final Path JAR = Path.of("web/target/qilab.jar");
    private static final Path WORK = Path.of("web/target/launcher");
    private static final Path ID = WORK.resolve("id");
    private static final int PATIENCE_SECONDS = Integer.getInteger("patience", 600);
    private static final boolean WINDOWS = File.separatorChar == '\\';

    /** Files and folders, as they were before anything was built from them. */
    private final Map<Path, BasicFileAttributes> sources = new TreeMap<>();

    private final String id;

    private CheckoutBuild() throws IOException {
        for (String input : INPUTS) {
            if (Files.exists(Path.of(input))) {
                list(Path.of(input));
            }
        }
        CRC32 sum = new CRC32();
        sources.forEach((path, state) -> {
            if (state.isRegularFile()) {
                List<Object> facts =
                        List.of(path, state.size(), state.lastModifiedTime().toMillis());
                sum.update(facts.toString().getBytes());
            }
        });
        id = Long.toString(sum.getValue());
    }

    /** With the argument {@code check}, it only exits with 1 if there is something to do. */
    public static void main(String[] args) throws InterruptedException {
        try {
            if (args.length > 0) {
                System.exit(new CheckoutBuild().isCurrent() ? 0 : 1);
            }
            try (FileChannel lock = openLock()) {
                await(lock);
                new CheckoutBuild().update();
            }
        } catch (IOException e) {
            System.err.println("qilab: " + (e.getClass() == IOException.class ? e.getMessage() : e));
            System.exit(3);
        }
    }

    private static FileChannel openLock() throws IOException {
        try {
            return FileChannel.open(Files.createDirectories(WORK).resolve("windows.lock"), CREATE, WRITE);
        } catch (IOException e) {
            throw new IOException("qilab has to be built first, but it cannot write to " + WORK.toAbsolutePath()
                    + ". If the folder is someone else's, use a copy of your own.");
        }
    }

    /** The system frees the lock however its owner ends, so only a build that hangs can outlast the patience. */
    private static void await(FileChannel lock) throws IOException, InterruptedException {
        for (int waited = 0; lock.tryLock() == null; waited++) {
            if (waited == 0) {
                System.err.println("qilab: Waiting for the build that another qilab has started.");
            }
            if (waited == PATIENCE_SECONDS) {
                throw new IOException("That build has not ended after " + waited
                        + " seconds. Let it finish or close its window, then try again.");
            }
            Thread.sleep(1000);
        }
    }

    /** Hidden files and backups, which editors and file managers leave, are no part of the product. */
    private void list(Path path) throws IOException {
        BasicFileAttributes state = Files.readAttributes(path, BasicFileAttributes.class);
        sources.put(path, state);
        for (String name : state.isDirectory() ? path.toFile().list() : new String[0]) {
            if (!name.startsWith(".")
                    && !name.endsWith("~")
                    && !List.of("Thumbs.db", "desktop.ini").contains(name)) {
                list(path.resolve(name));
            }
        }
    }

    private Path privateJar() {
        return WORK.resolve(id.concat(".jar"));
    }

    private boolean isCurrent() throws IOException {
        return Files.exists(JAR)
                && Files.exists(privateJar())
                && Files.exists(ID)
                && Files.readString(ID).equals(id);
    }

    private void update() throws IOException, InterruptedException {
        if (!isCurrent()) {
            // Windows neither deletes nor replaces a jar that is running, so each build has its own, and only idle ones
            // go.
            for (File old : WORK.toFile().listFiles((unused, name) -> name.matches("sources.*|\\d.*\\.j(ar|sa).*"))) {
                delete(old.toPath());
            }
            Path workshop = Files.createTempDirectory(WORK, "sources");
            try {
                Path made = isBuiltByMaven() ? Files.copy(JAR, workshop.resolve("qilab.jar")) : runMaven(workshop);
                if (!Files.exists(privateJar())) {
                    Files.move(made, privateJar(), ATOMIC_MOVE);
                }
                Files.writeString(ID, id);
            } finally {
                delete(workshop);
            }
        }
        // Later starts check with the class, which is far quicker than compiling this file.
        ToolProvider.getSystemJavaCompiler().run(null, null, null, "--release", "17", "-d", WORK.toString(), SOURCE);
    }

    /** Whether the user's own Maven has made a whole jar since the last change. A folder's time shows a deletion. */
    private boolean isBuiltByMaven() {
        long ended = JAR.toFile().lastModified();
        long started = new File("grader/target/classes/qilab-course").lastModified();
        long built = started == 0 ? ended : Math.min(started, ended);
        try {
            new ZipFile(JAR.toFile()).close();
            return ended > ID.toFile().lastModified()
                    && sources.values().stream()
                            .allMatch(state -> state.lastModifiedTime().toMillis() < built);
        } catch (IOException missingOrCutShort) {
            return false;
        }
    }

    /** Maven works on a copy, so nothing stale reaches the jar, and another Maven that is running keeps its files. */
    private Path runMaven(Path workshop) throws IOException, InterruptedException {
        String maven = WINDOWS ? "mvn.cmd" : "mvn";
        if (Stream.of(System.getenv("PATH").replace("\"", "").split(File.pathSeparator))
                .noneMatch(folder -> new File(folder, maven).isFile())) {
            throw new IOException("qilab has to be built first, and Maven was not found. Install Maven 3.8 or later"
                    + " from https://maven.apache.org, and put mvn on the PATH.");
        }
        System.err.println("qilab: Building. This takes a minute, or longer when Maven has libraries to download.");
        for (Map.Entry<Path, BasicFileAttributes> source : sources.entrySet()) {
            Path copy = workshop.resolve(source.getKey());
            Files.createDirectories(copy.getParent());
            Files.copy(source.getKey(), copy);
        }
        List<String> command = new ArrayList<>(WINDOWS ? List.of("cmd", "/c", maven) : List.of(maven));
        command.addAll(List.of("-B", "-q", "-Dstyle.color=never", "-Dquick", "-Dmaven.test.skip=true", "package"));
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(workshop.toFile()).inheritIO();
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        Path made = workshop.resolve(JAR);
        if (builder.start().waitFor() != 0 || !Files.exists(made)) {
            throw new IOException("The build failed, for the reason shown above.");
        }
        try {
            Files.copy(made, JAR, REPLACE_EXISTING);
        } catch (IOException running) {
            // Only the private jar is needed.
        }
        return made;
    }

    /** Leaves what is in use. */
    private static void delete(Path path) throws IOException {
        try (Stream<Path> files = Files.walk(path)) {
            files.sorted(Comparator.reverseOrder())
                    .forEach(file -> file.toFile().delete());
        }
    }
}
