package qilab.grader.sandbox;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import qilab.grader.course.Environment;
import qilab.grader.feedback.Text;

/** The operating system's layer: no network, no environment, no other process, and only a few files, read-only but for its own folders. */
final class Bubblewrap {
    private static final Path CACHE = Path.of("/qilab");

    /** In memory, and gone with the worker. */
    static final WorkerFolder FOLDER = new WorkerFolder(CACHE.resolve("scratch/worker"));

    static final Path KERNEL_SETTINGS = Path.of("/proc/sys/kernel");

    private static final String LOCALES = "/usr/lib/locale";
    private static final int LOOKS_FOR_CHILD = 1000;

    private final List<String> prefix = new ArrayList<>();
    private final JdkMounts jdk;

    Bubblewrap(Path program, Path javaHome) throws IOException {
        jdk = new JdkMounts(javaHome);
        prefix.add(program.toString());
        prefix.addAll(List.of("--unshare-all", "--die-with-parent", "--new-session", "--as-pid-1"));
        prefix.addAll(List.of("--cap-drop", "ALL"));
        for (String variable : ChildJvm.INHERITED) {
            prefix.addAll(List.of("--unsetenv", variable));
        }
        prefix.addAll(List.of("--setenv", "LC_ALL", ChildJvm.UTF8_LOCALE, "--ro-bind-try", LOCALES, LOCALES));
        prefix.addAll(jdk.mounts());
        // Before version 0.7 it cannot limit the size, and only the allow-list's layer does.
        if (ExternalProgram.run(new ProcessBuilder(program.toString(), "--help"))
                .output()
                .contains("--size")) {
            prefix.addAll(List.of("--size", Integer.toString(Environment.FOLDER_MIB << 20)));
        }
        prefix.addAll(List.of("--tmpfs", FOLDER.root().toString()));
        prefix.addAll(List.of(
                "--dir", FOLDER.work().toString(), "--dir", FOLDER.temporary().toString()));
    }

    static Optional<Path> find() {
        return !isLinux()
                ? Optional.empty()
                : Stream.of(System.getenv().getOrDefault("PATH", "/usr/bin").split(File.pathSeparator, -1))
                        .filter(folder -> folder.startsWith("/"))
                        .map(folder -> new File(folder, "bwrap"))
                        .filter(file -> file.isFile() && file.canExecute())
                        .map(File::toPath)
                        .findFirst();
    }

    /** A command up to and including {@code java}, which will find these files of the cache. */
    List<String> java(List<Path> files) {
        List<String> command = new ArrayList<>(prefix);
        for (Path file : files) {
            command.addAll(List.of(
                    "--ro-bind",
                    file.toString(),
                    CACHE.resolve(file.getFileName()).toString()));
        }
        command.addAll(List.of("--remount-ro", "/", "--chdir", FOLDER.work().toString(), jdk.java()));
        return command;
    }

    /** The process that bubblewrap runs. */
    static Optional<ProcessHandle> childOf(ProcessHandle bubblewrap) {
        try {
            // Much cheaper than children(), which reads the state of every process on the machine.
            String pid = Long.toString(bubblewrap.pid());
            String children = Files.readString(Path.of("/proc", pid, "task", pid, "children"), US_ASCII);
            return ProcessHandle.of(Long.parseLong(children.strip()));
        } catch (IOException | NumberFormatException e) {
            return bubblewrap.children().findFirst();
        }
    }

    /**
     * Comes before killing a bubblewrap that may still be starting. If that dies just as it makes its child, the child
     * waits for it for ever, in spite of {@code --die-with-parent}.
     */
    static void killChildOf(ProcessHandle bubblewrap) {
        for (int look = 0; look < LOOKS_FOR_CHILD && bubblewrap.isAlive(); look++) {
            Optional<ProcessHandle> child = childOf(bubblewrap);
            if (child.isPresent()) {
                child.get().destroyForcibly();
                return;
            }
            LockSupport.parkNanos(Duration.ofMillis(2).toNanos());
        }
    }

    /** Asks the kernel whether a process really has a network, files and processes of its own. */
    static boolean confines(ProcessHandle process) {
        try {
            for (String space : List.of("net", "mnt", "pid")) {
                Path theirs = Files.readSymbolicLink(Path.of("/proc", Long.toString(process.pid()), "ns", space));
                if (theirs.equals(Files.readSymbolicLink(Path.of("/proc/self/ns", space)))) {
                    return false;
                }
            }
            return true;
        } catch (IOException e) {
            return false;
        }
    }

    static Text whyAbsent() {
        return isLinux()
                ? Text.tr("Install bubblewrap to add that layer (on Debian and Ubuntu: sudo apt install bubblewrap).")
                : Text.tr(
                        "That layer needs Linux with bubblewrap: for other people's code, use WSL2 or a virtual machine.");
    }

    /** @param kernel the folder of the kernel's settings, which is {@link #KERNEL_SETTINGS} outside tests */
    static Text whyBroken(Path program, String reason, Path kernel) {
        Text broken = Text.tr(
                "bubblewrap is installed but does not work here. {0}. It needs unprivileged user namespaces, which"
                        + " some distributions and containers forbid.",
                reason);
        try {
            String restriction = Files.readString(kernel.resolve("apparmor_restrict_unprivileged_userns"), US_ASCII);
            return restriction.strip().equals("0") ? broken : broken.then(appArmorRemedy(program.toRealPath()));
        } catch (IOException noSuchRestriction) {
            return broken;
        }
    }

    /** AppArmor knows a program by its real path. */
    private static Text appArmorRemedy(Path program) {
        String commands = """

                  echo 'abi <abi/4.0>, profile bwrap "%s" flags=(unconfined) { userns, }' | sudo tee /etc/apparmor.d/bwrap
                  sudo apparmor_parser --replace /etc/apparmor.d/bwrap""".formatted(program);
        return Text.tr(
                "Here AppArmor restricts them, as on Ubuntu 24.04. Allow them for bubblewrap, then start qilab again:{0}",
                commands);
    }

    private static boolean isLinux() {
        return System.getProperty("os.name").startsWith("Linux");
    }
}
