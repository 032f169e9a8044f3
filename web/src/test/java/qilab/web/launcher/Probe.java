package qilab.web.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.jar.JarFile;

/** Stands in for the product: prints how it was started, and exits with the status in the property {@code exit}. */
final class Probe {
    private Probe() {}

    public static void main(String[] args) throws IOException {
        PrintStream out = new PrintStream(System.out, true, UTF_8);
        for (String argument : args) {
            out.println("argument " + argument);
        }
        for (String flag : ManagementFactory.getRuntimeMXBean().getInputArguments()) {
            out.println("flag " + flag);
        }
        out.println("process " + ProcessHandle.current().pid());
        out.println("folder " + Path.of("").toRealPath().getFileName());
        out.println("input " + new String(System.in.readAllBytes(), UTF_8).strip());

        // Opened anew and late, as a server's helper JVMs open it.
        Path path = Path.of(System.getProperty("java.class.path"));
        try (JarFile jar = new JarFile(path.toFile());
                InputStream edition = jar.getInputStream(jar.getEntry("edition"))) {
            out.println("edition " + new String(edition.readAllBytes(), UTF_8));
        }
        out.println("jar " + path);
        String log = System.getenv("PROBE_LOG");
        if (log != null) {
            Files.createTempFile(Path.of(log), "run", "");
        }
        System.exit(Integer.getInteger("exit", 0));
    }
}
