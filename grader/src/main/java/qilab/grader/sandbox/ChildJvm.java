package qilab.grader.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import qilab.grader.cache.RunningJar;

/**
 * Another JVM, spoken to through its standard streams. Its main class must halt when its standard input ends, which is
 * how it learns that this process has gone, however that happened.
 */
public final class ChildJvm implements AutoCloseable {
    /** Keeps the JVM's own words off standard output, and its files off the disk. */
    static final List<String> QUIET = List.of(
            "-Xshare:auto",
            // Moving a class-data archive to a random address would copy most of it, in every start.
            "-XX:+UnlockDiagnosticVMOptions",
            "-XX:ArchiveRelocationMode=0",
            "-Xlog:disable",
            "-XX:+DisplayVMOutputToStderr",
            "-XX:-UsePerfData",
            "-XX:+DisableAttachMechanism",
            "-XX:+SuppressFatalErrorMessage",
            "-XX:-CreateCoredumpOnCrash",
            "-XX:+UseSerialGC",
            "-Dfile.encoding=UTF-8",
            "-Duser.language=en",
            "-Duser.country=US",
            "-Duser.timezone=UTC");

    /** Windows cannot start a program without the first, and the others decide how paths are decoded. */
    static final Set<String> INHERITED = Set.of("SystemRoot", "SYSTEMROOT", "LANG", "LC_ALL", "LC_CTYPE");

    /** In another locale, a JVM on Linux cannot name a file in Chinese. */
    static final String UTF8_LOCALE = "C.UTF-8";

    /** The exit statuses after SIGHUP, SIGINT, SIGKILL and SIGTERM. */
    private static final Set<Integer> SIGNALLED = Set.of(129, 130, 137, 143);

    private final Process process;

    private ChildJvm(Process process) {
        this.process = process;
    }

    /** Starts a main class of our own, unconfined, on this JVM's class path. */
    public static ChildJvm helper(Class<?> main, List<String> flags, String... arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(java().toString()));
        command.addAll(QUIET);
        command.addAll(flags);
        command.addAll(List.of("-cp", RunningJar.classPath(), main.getName()));
        command.addAll(List.of(arguments));
        return start(new ProcessBuilder(command));
    }

    static ChildJvm start(ProcessBuilder builder) throws IOException {
        Map<String, String> environment = builder.environment();
        environment.keySet().retainAll(INHERITED);
        return new ChildJvm(builder.start());
    }

    static Path java() {
        return javaHome().resolve("bin").resolve("java");
    }

    static Path javaHome() {
        return Path.of(System.getProperty("java.home"));
    }

    public OutputStream requests() {
        return process.getOutputStream();
    }

    public InputStream replies() {
        return process.getInputStream();
    }

    public boolean isAlive() {
        return process.isAlive();
    }

    ProcessHandle handle() {
        return process.toHandle();
    }

    /** Whether a signal from outside ended it, as when the machine runs out of memory or the user presses Ctrl-C. */
    boolean wasKilled() {
        return awaitExit() && SIGNALLED.contains(process.exitValue());
    }

    /** How it ended and the start of what it wrote on standard error, for a message about our own fault. */
    public String lastWords() {
        try {
            String ending = awaitExit() ? "exit status " + process.exitValue() : "no exit";
            InputStream errors = process.getErrorStream();
            String words = new String(errors.readNBytes(Math.min(errors.available(), 1000)), UTF_8).strip();
            return words.isEmpty() ? ending : ending + ": " + words;
        } catch (IOException e) {
            return e.toString();
        }
    }

    boolean awaitExit() {
        try {
            return process.waitFor(5, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }

    /** Kills it. Any thread may call this, and a thread that waits on its streams then sees their end. */
    @Override
    public void close() {
        process.destroyForcibly();
    }
}
