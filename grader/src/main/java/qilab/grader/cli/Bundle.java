package qilab.grader.cli;

import java.io.BufferedOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.module.ModuleFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.compress.archivers.ArchiveEntry;
import org.apache.commons.compress.archivers.ArchiveOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorOutputStream;
import qilab.grader.cache.Cache;
import qilab.grader.cache.RunningJar;
import qilab.grader.cache.ScratchFolder;
import qilab.grader.feedback.Text;
import qilab.grader.feedback.UsageException;
import qilab.grader.sandbox.ExternalProgram;

/**
 * An archive of one folder with the jar, the launcher and a copy of this JDK. The JDK has a subfolder of its own,
 * because a worker can read all of it, and users will keep their courses and data beside the launcher.
 *
 * @param name that of the folder
 */
record Bundle(String name) {
    private static final boolean WINDOWS = File.separatorChar == '\\';

    static final String LAUNCHER = WINDOWS ? "qilab.cmd" : "qilab";

    /** Only tools are left out, so that a course's tests and libraries find whatever they found in the JDK. */
    private static final Pattern UNUSED_MODULES =
            Pattern.compile("jdk\\.(jlink|jpackage|javadoc|jdeps|jconsole|hotspot\\.agent|incubator\\..*)");

    String fileName() {
        return name + (WINDOWS ? ".zip" : ".tar.gz");
    }

    /** The archive appears whole or not at all, and replaces an earlier one. */
    void write(Path folder) throws IOException {
        Path jar = RunningJar.origin(Bundle.class);
        if (!Files.isRegularFile(jar)) {
            throw new IllegalStateException("A bundle holds qilab.jar, so run this command from that jar.");
        }
        Path draft = Files.createFile(
                folder.resolve("." + name + "." + ProcessHandle.current().pid()));
        try (ScratchFolder scratch = Cache.forUser().scratch()) {
            Path content = scratch.path();
            link(content.resolve("runtime"));
            Files.copy(jar, content.resolve("qilab.jar"));
            for (String file : List.of(LAUNCHER, "LICENSE", "LIBRARIES.md")) {
                try (InputStream in = Bundle.class.getResourceAsStream("/META-INF/qilab/" + file)) {
                    Files.copy(Objects.requireNonNull(in, file), content.resolve(file));
                }
            }
            content.resolve(LAUNCHER).toFile().setExecutable(true);
            try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(draft))) {
                ArchiveOutputStream<?> archive = WINDOWS ? new ZipArchiveOutputStream(out) : tar(out);
                pack(content, archive);
            }
            Files.move(draft, folder.resolve(fileName()), StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    private static void link(Path runtime) throws IOException {
        if (ModuleFinder.ofSystem().find("jdk.jlink").isEmpty()) {
            throw new UsageException(Text.tr("This Java has no jlink. To make a bundle, run qilab on a whole JDK."));
        }
        String modules = ModuleFinder.ofSystem().findAll().stream()
                .map(module -> module.descriptor().name())
                .filter(UNUSED_MODULES.asMatchPredicate().negate())
                .collect(Collectors.joining(","));
        run(
                ExternalProgram.ofJdk("jlink"),
                "-J-XX:TieredStopAtLevel=1",
                "--add-modules=" + modules,
                "--no-header-files",
                "--no-man-pages",
                "--output=" + runtime);
        // The class-data archive that a JDK comes with, and without which every JVM starts more slowly.
        run(runtime.resolve("bin/java").toString(), "-Xshare:dump");
    }

    private static void run(String... command) throws IOException {
        ExternalProgram.Result result = ExternalProgram.run(List.of(command));
        if (result.status() != 0) {
            throw new UsageException(Text.tr(
                    "{0} failed, so no bundle was made. Install this JDK's jmods package, or use a JDK such as Temurin. It said: {1}",
                    command[0], result.output().strip()));
        }
    }

    private static TarArchiveOutputStream tar(OutputStream out) throws IOException {
        TarArchiveOutputStream tar = new TarArchiveOutputStream(new GzipCompressorOutputStream(out));
        tar.setLongFileMode(TarArchiveOutputStream.LONGFILE_POSIX);
        return tar;
    }

    /** Links are followed, and owners left out, so that nothing depends on this machine. */
    private <E extends ArchiveEntry> void pack(Path content, ArchiveOutputStream<E> archive) throws IOException {
        try (archive;
                Stream<Path> files = Files.walk(content)) {
            for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
                E entry = archive.createArchiveEntry(
                        file,
                        Path.of(name)
                                .resolve(content.relativize(file))
                                .toString()
                                .replace('\\', '/'));
                if (entry instanceof TarArchiveEntry unix) {
                    unix.setMode(Files.isExecutable(file) ? 0755 : 0644);
                    unix.setIds(0, 0);
                    unix.setNames("", "");
                }
                archive.putArchiveEntry(entry);
                Files.copy(file, archive);
                archive.closeArchiveEntry();
            }
        }
    }
}
