package qilab.grader.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import qilab.grader.cache.RunningJar;
import qilab.grader.cache.ScratchFolder;
import qilab.grader.sandbox.ClassArchive;

/** Looks after the launchers' copies of the jar and their class-data archives, so that the scripts need not. */
public final class LauncherFiles {
    private static final Duration UNUSED = Duration.ofHours(1);

    private LauncherFiles() {}

    /**
     * Takes hold of the running jar, which can then be written again if another start deletes it. After making a new
     * copy the launcher names the folder of all copies, and those that no command has started from lately are deleted.
     */
    public static void prune() {
        RunningJar.classPath();
        String copies = System.getProperty("qilab.copies");
        if (copies != null) {
            try {
                ScratchFolder.sweep(Path.of(copies), UNUSED);
            } catch (IOException | UncheckedIOException e) {
                // The next new copy brings another try.
            }
        }
    }

    /** Has the archive made, if the launcher named one that it did not find. It holds the classes that a run with these arguments loads. */
    public static void orderArchive(Supplier<List<String>> arguments) {
        String jar = RunningJar.classPath();
        try {
            Optional.ofNullable(System.getProperty("qilab.archive"))
                    .map(Path::of)
                    .ifPresent(file -> {
                        List<String> rehearsal = Stream.concat(Stream.of("-jar", jar), arguments.get().stream())
                                .toList();
                        new ClassArchive(file, jar, List.of("-XX:TieredStopAtLevel=1"), rehearsal).order();
                    });
        } catch (UncheckedIOException unwritableCache) {
            // Commands start without it.
        }
    }
}
