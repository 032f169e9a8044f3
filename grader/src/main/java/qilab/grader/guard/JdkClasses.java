package qilab.grader.guard;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import qilab.grader.cache.TestLibraries;
import qilab.grader.course.JavaLevel;

/** The classes of one version of Java, read from their class files when first needed and never loaded. Thread-safe. */
final class JdkClasses {
    /** The JDK that runs us and the workers. Our own classes and libraries are not part of it. */
    static final JdkClasses RUNNING = new JdkClasses(JdkClasses::openRunning);

    /** The same, but of a JDK that is newer than the allow-list only what the list was written for. */
    static final JdkClasses REVIEWED = Runtime.version().feature() <= JavaLevel.NEWEST
            ? RUNNING
            : new JdkClasses(new ReleaseSignatures(JavaLevel.NEWEST));

    private static final int MAJOR_VERSION_OFFSET = 6;

    private final ClassFiles files;
    private final Map<String, ClassOutline> shapes = new ConcurrentHashMap<>();

    /** Opens class files by internal name, and gives null for a class that does not exist. */
    interface ClassFiles {
        @Nullable
        InputStream open(String name) throws IOException;
    }

    JdkClasses(ClassFiles files) {
        this.files = files;
    }

    /** These and the test libraries, which a worker for tests has beside them and which are as unguarded. */
    JdkClasses withTestLibraries() {
        return new JdkClasses(name -> TestLibraries.PACKAGES.matcher(name).matches()
                ? JdkClasses.class.getResourceAsStream("/" + name + ".class")
                : files.open(name));
    }

    /** Misses are not remembered, because submissions could make up names without end. */
    @Nullable
    ClassOutline find(String name) {
        return shapes.computeIfAbsent(name, this::read);
    }

    /** Nearly every class is in java.base, which can be read without the cost of a first URL. */
    private static @Nullable InputStream openRunning(String name) throws IOException {
        String file = name + ".class";
        InputStream base = Object.class.getModule().getResourceAsStream(file);
        return base != null ? base : ClassLoader.getPlatformClassLoader().getResourceAsStream(file);
    }

    private @Nullable ClassOutline read(String name) {
        if (name.indexOf('/') <= 0 || name.indexOf('.') >= 0) {
            return null;
        }
        try (InputStream in = files.open(name)) {
            if (in == null) {
                return null;
            }
            byte[] bytes = in.readAllBytes();
            // ASM refuses versions newer than itself, though the tables of names that we need never change.
            bytes[MAJOR_VERSION_OFFSET + 1] = Opcodes.V17;
            ClassReader file = new ClassReader(bytes);
            return file.getClassName().equals(name) ? ClassOutline.ofJdk(file) : null;
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot read " + name + " from the JDK", e);
        }
    }
}
