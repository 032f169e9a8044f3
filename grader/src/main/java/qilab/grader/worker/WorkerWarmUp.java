package qilab.grader.worker;

import java.io.File;
import java.io.IOException;
import java.lang.reflect.Method;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Scanner;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import qilab.grader.worker.junit.JunitWarmUp;

/** Loads what a worker and a typical submission load, so that a class-data archive can be made of it. */
final class WorkerWarmUp {
    private static final Pattern USUAL =
            Pattern.compile("(qilab|org/junit/jupiter|org/assertj/core/(api|error|internal|util))/.*\\.class");

    private WorkerWarmUp() {}

    @SuppressWarnings("DefaultCharset") // As students write it.
    public static void main(String[] args) throws IOException, ReflectiveOperationException {
        for (String path : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
            loadUsualClasses(path);
        }
        if (args.length > 0) {
            JunitWarmUp.run(new WorkerStreams(), true);
        }
        CallRehearsal.run(new WorkerStreams());
        new SubmissionLoader(Map.of()).loadClass("java.util.Random");
        new WorkerStreams().install();
        for (Method method : WorkerWarmUp.class.getDeclaredMethods()) {
            if (method.getParameterCount() == 0) {
                System.out.println(method.invoke(null));
            }
        }
        System.out.println(new Scanner(System.in).hasNextInt());
        System.out.println(InterruptionCapture.of(new IllegalStateException()).frames());
    }

    private static void loadUsualClasses(String path) throws IOException {
        try (JarFile jar = new JarFile(path)) {
            for (JarEntry entry : Collections.list(jar.entries())) {
                if (USUAL.matcher(entry.getName()).matches()) {
                    load(entry.getName().replace(".class", "").replace('/', '.'));
                }
            }
        }
    }

    private static void load(String name) {
        try {
            Class.forName(name, false, WorkerWarmUp.class.getClassLoader());
        } catch (ClassNotFoundException | LinkageError e) {
            // It needs a library that this worker does not have.
        }
    }

    static String collections() {
        List<Integer> numbers = new ArrayList<>(List.of(3, 1, 2));
        Collections.shuffle(numbers, new Random(1));
        numbers.sort(Comparator.comparing(String::valueOf));
        Map<Integer, Set<Integer>> sets =
                new TreeMap<>(Map.of(1, new TreeSet<>(numbers), 2, new LinkedHashSet<>(numbers)));
        return new StringJoiner(",")
                .add(sets.toString())
                .add(new ArrayDeque<>(numbers).toString())
                .add(new BitSet().toString())
                .toString();
    }

    static String text() {
        return String.format("%s %2d %c%n", String.join("", "a b".split("\\s+", -1)), 1, 'c');
    }

    static String streams() {
        int[] numbers = IntStream.range(0, 3).map(n -> n + 1).filter(n -> n > 1).toArray();
        return Arrays.stream(numbers).mapToObj(String::valueOf).sorted().collect(Collectors.joining());
    }
}
