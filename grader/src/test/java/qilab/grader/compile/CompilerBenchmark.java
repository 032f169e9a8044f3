package qilab.grader.compile;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import qilab.grader.cache.Cache;
import qilab.grader.feedback.Source;

/**
 * Prints the speed and memory of one helper. Arguments: a Java file, and how many variations of it to compile. Every
 * tenth has a syntax error and every tenth an unknown name, and no two share all their names.
 */
final class CompilerBenchmark {
    private static final int BATCH = 300;

    private CompilerBenchmark() {}

    public static void main(String[] args) throws IOException {
        Path file = Path.of(args[0]);
        String className = file.getFileName().toString().replace(".java", "");
        String text = Files.readString(file);
        List<Long> nanos = new ArrayList<>();
        try (Compiler compiler = new Compiler(Cache.forUser(), 1)) {
            for (int round = 1; round <= Integer.parseInt(args[1]); round++) {
                String member =
                        switch (round % 10) {
                            case 4 -> "int a%d";
                            case 8 -> "p%d.Lost a; Missing b;";
                            default -> "int a%d;";
                        };
                String variation = text.substring(0, text.lastIndexOf('}')) + member.formatted(round) + "}";
                long start = System.nanoTime();
                compiler.compile(className, List.of(new Source(className + ".java", variation)), List.of());
                nanos.add(System.nanoTime() - start);
                if (round == 1 || round == 30 || round % BATCH == 0) {
                    Collections.sort(nanos);
                    System.out.printf("%5d  median %6.1f ms  %s%n", round, nanos.get(nanos.size() / 2) / 1e6, helper());
                    nanos.clear();
                }
            }
        }
    }

    private static String helper() throws IOException {
        ProcessHandle helper = Parent.helpersOf(ProcessHandle.current()).get(0);
        Path status = Path.of("/proc", Long.toString(helper.pid()), "status");
        List<String> lines = Files.exists(status) ? Files.readAllLines(status) : List.of();
        return "CPU so far "
                + helper.info().totalCpuDuration().orElse(Duration.ZERO).toMillis() + " ms  "
                + lines.stream().filter(line -> line.startsWith("VmRSS")).collect(Collectors.joining());
    }
}
