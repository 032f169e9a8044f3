package qilab.grader.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import qilab.grader.cache.Cache;
import qilab.grader.cache.ScratchFolder;

/**
 * A class-data archive, which saves a JVM from reading and verifying its classes one by one. It is only ever a saving,
 * so nothing that goes wrong with it is reported.
 *
 * @param classPath jars, absolute or relative to a {@link WorkerFolder}
 * @param flags those of the JVMs that will use it
 * @param rehearsal a main class and its arguments, which load what is worth archiving and then exit with 0
 */
public record ClassArchive(Path file, String classPath, List<String> flags, List<String> rehearsal) {
    /** How long one attempt to make it keeps others from trying, be it under way or failed. */
    private static final Duration PATIENCE = Duration.ofMinutes(10);

    /** From this JDK on, an archive can hold its classes linked, and its lambdas made. */
    private static final int LINKS_AHEAD = 25;

    /** Of each kind, since each version of qilab and each JDK has its own. */
    private static final int KEPT = 4;

    /** The archives that this process has found whole, with their times. */
    private static final Set<List<Object>> CHECKED = ConcurrentHashMap.newKeySet();

    /**
     * The one in the cache for this JDK and these jars, which may not exist yet. Empty if the class path has a folder.
     *
     * @param kind one word, with which the file's name starts
     */
    public static Optional<ClassArchive> in(
            Cache cache, String kind, List<Path> classPath, List<String> flags, List<String> rehearsal) {
        // The JVM itself knows a jar by its size and time, and reading all of it would cost more than the archive
        // saves.
        StringBuilder inputs = new StringBuilder().append(flags).append(rehearsal);
        List<String> entries = new ArrayList<>();
        for (Path entry : classPath) {
            File jar = cache.root().resolve(entry).toFile();
            if (!jar.isFile()) {
                return Optional.empty();
            }
            inputs.append(List.of(entry, jar.length(), jar.lastModified()));
            entries.add(WorkerFolder.TO_CACHE.resolve(entry).toString());
        }
        String key = Cache.key(List.of(inputs.toString().getBytes(UTF_8)));
        return Optional.of(new ClassArchive(
                cache.path(kind + "-" + key + ".jsa"), String.join(File.pathSeparator, entries), flags, rehearsal));
    }

    /** The file, if it is whole. A damaged one can crash a JVM, so its size and checksum are kept beside it. */
    public Optional<Path> find() {
        try {
            List<Object> state = List.of(file, Files.getLastModifiedTime(file));
            if (CHECKED.contains(state) || Files.readString(beside(".sum")).equals(sum(file))) {
                CHECKED.add(state);
                return Optional.of(file);
            }
        } catch (IOException missing) {
            // The JVM starts without it.
        }
        return Optional.empty();
    }

    /** Has another JVM make it, unless it exists or is being made, and returns at once. */
    public void order() {
        if (find().isPresent()) {
            return;
        }
        try {
            Files.createDirectories(folder());
            long claimed = beside(".making").toFile().lastModified();
            if (claimed != 0 && claimed + PATIENCE.toMillis() < System.currentTimeMillis()) {
                Files.delete(beside(".making"));
            }
            Files.createFile(beside(".making"));
            List<String> arguments = new ArrayList<>(
                    List.of(Cache.forUser().root().toString(), file.toString(), classPath, "" + flags.size()));
            arguments.addAll(flags);
            arguments.addAll(rehearsal);
            ChildJvm.helper(
                    ClassArchive.class,
                    List.of("-XX:TieredStopAtLevel=1", "-Xmx64m"),
                    arguments.toArray(String[]::new));
        } catch (IOException claimedOrUnwritable) {
            // JVMs work without it.
        }
    }

    /** Makes what was ordered. That takes longer than a whole command, so this JVM goes on after its parent has gone. */
    public static void main(String[] args) throws IOException {
        List<String> rest = List.of(args).subList(4, args.length);
        int flags = Integer.parseInt(args[3]);
        new ClassArchive(Path.of(args[1]), args[2], rest.subList(0, flags), rest.subList(flags, rest.size()))
                .make(args[0]);
    }

    private void make(String userCache) throws IOException {
        try (ScratchFolder scratch = new Cache(folder()).scratch()) {
            // Relative, since the JVM would take a colon in the folder's path for a separator.
            Path work = new WorkerFolder(scratch.path()).create().work();
            Path classes = Path.of("classes");
            Path draft = classes.resolveSibling("draft");
            String archive = "-XX:SharedArchiveFile=" + draft;
            run(work, userCache, rehearsal, "-XX:DumpLoadedClassList=" + classes);
            List<String> linking =
                    Runtime.version().feature() >= LINKS_AHEAD ? List.of("-XX:+AOTClassLinking") : List.of();
            run(work, userCache, linking, archive, "-XX:SharedClassListFile=" + classes, "-Xshare:dump");
            run(work, userCache, rehearsal, archive, "-Xshare:on");
            file.toFile().delete();
            Files.writeString(beside(".sum"), sum(Files.move(work.resolve(draft), file)));
        }
        prune();
        Files.deleteIfExists(beside(".making"));
    }

    private void run(Path work, String userCache, List<String> main, String... moreFlags) throws IOException {
        List<String> command = new ArrayList<>(List.of(ChildJvm.java().toString(), "-cp", classPath));
        Stream.of(ChildJvm.QUIET, flags, List.of(moreFlags), main).forEach(command::addAll);
        ProcessBuilder builder = new ProcessBuilder(command).directory(work.toFile());
        builder.environment().put("QILAB_CACHE", userCache);
        if (ExternalProgram.run(builder).status() != 0) {
            throw new IOException("The JVM failed with " + List.of(moreFlags));
        }
    }

    /** Windows keeps one that is in use, and the next pruning takes it. */
    private void prune() throws IOException {
        String kind = file.getFileName().toString().replaceFirst("-.*", "-");
        List<File> files;
        try (Stream<Path> all = Files.list(folder())) {
            files = all.map(Path::toFile).toList();
        }
        files.stream()
                .filter(other ->
                        other.getName().startsWith(kind) && other.getName().endsWith(".jsa"))
                .sorted(Comparator.comparingLong(File::lastModified).reversed())
                .skip(KEPT)
                .forEach(File::delete);
        files.stream()
                .filter(sum -> sum.getName().endsWith(".jsa.sum")
                        && !new File(sum.getPath().replaceFirst("\\.sum$", "")).exists())
                .forEach(File::delete);
    }

    private Path folder() {
        return file.resolveSibling(".").normalize();
    }

    private Path beside(String suffix) {
        return Path.of(file + suffix);
    }

    /** The launcher reads the size from this line. */
    private static String sum(Path archive) throws IOException {
        CRC32 checksum = new CRC32();
        byte[] buffer = new byte[1 << 16];
        try (InputStream in = Files.newInputStream(archive)) {
            for (int read = in.read(buffer); read >= 0; read = in.read(buffer)) {
                checksum.update(buffer, 0, read);
            }
        }
        return Files.size(archive) + " " + checksum.getValue() + "\n";
    }
}
