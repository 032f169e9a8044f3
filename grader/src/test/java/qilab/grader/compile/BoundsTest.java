package qilab.grader.compile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static qilab.grader.compile.Compiling.file;
import static qilab.grader.compile.Compiling.rejection;
import static qilab.grader.compile.Compiling.solved;
import static qilab.grader.compile.Compiling.top;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import qilab.grader.cache.Cache;
import qilab.grader.sandbox.TimeDemand;
import qilab.grader.sandbox.TurnAllowance;

@Timeout(value = 3, unit = TimeUnit.MINUTES)
class BoundsTest {
    /** Each call doubles the size of the type that javac has to infer. */
    private static final String SPINS =
            "class Deck { interface Pair<A, B> {} static <T> Pair<T, T> f(T t) { return null; } Object o = "
                    + "f(".repeat(40) + "1" + ")".repeat(40) + "; }";

    private static final String CLASS_PATH = System.getProperty("java.class.path");

    @TempDir
    Path folder;

    private static Compilation compile(Compiler compiler, String text) {
        return compiler.compile("Deck", List.of(file("Deck.java", text)), List.of());
    }

    private static void assertWorks(Compiler compiler) {
        assertThat(top(compile(compiler, solved("Deck", "1")))).isEqualTo(1);
    }

    private List<ProcessHandle> helpers() {
        return Parent.helpersOf(ProcessHandle.current()).stream()
                .filter(helper -> helper.info().commandLine().orElse("").contains(folder.toString()))
                .toList();
    }

    private static void signal(String name, ProcessHandle process) throws IOException, InterruptedException {
        assertThat(new ProcessBuilder("sh", "-c", "kill -" + name + " " + process.pid())
                        .start()
                        .waitFor())
                .isZero();
    }

    private static Duration cpu(ProcessHandle process) {
        return process.info().totalCpuDuration().orElseThrow();
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aSpinningCompilerIsStoppedForGood() throws InterruptedException {
        try (Compiler compiler = new Compiler(new Cache(folder), 1, Duration.ofSeconds(5))) {
            assertWorks(compiler);
            ProcessHandle helper = helpers().get(0);
            assertThat(rejection(compile(compiler, SPINS))).contains("5 s of CPU time");
            Parent.await(() -> !helper.isAlive());
            assertWorks(compiler);
        }
    }

    @Test
    void aQuickTurnAbandonsALongCompilationUnlessItMayGoOn() {
        try (Compiler compiler = new Compiler(new Cache(folder), 1, Duration.ofSeconds(1))) {
            assertThat(new TurnAllowance(TimeDemand.NONE, () -> false).spendOn(() -> compile(compiler, SPINS)))
                    .isEmpty();
            assertThat(new TurnAllowance(TimeDemand.NONE, () -> true)
                            .spendOn(() -> rejection(compile(compiler, SPINS))))
                    .hasValueSatisfying(reason -> assertThat(reason).contains("1 s of CPU time"));
        }
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void waitingForTheCpuCostsNoTime() throws IOException, InterruptedException {
        try (Compiler compiler = new Compiler(new Cache(folder), 1, Duration.ofSeconds(5))) {
            assertWorks(compiler);
            ProcessHandle helper = helpers().get(0);
            Duration before = cpu(helper);
            String longer = solved("Deck", "1")
                    + IntStream.range(0, 100)
                            .mapToObj(i -> "enum E" + i + " { A }")
                            .collect(Collectors.joining());
            CompletableFuture<Compilation> result = CompletableFuture.supplyAsync(() -> compile(compiler, longer));
            Parent.await(() -> cpu(helper).minus(before).toMillis() > 60 || result.isDone());
            signal("STOP", helper);
            Thread.sleep(5200);
            signal("CONT", helper);
            assertThat(top(result.join())).isEqualTo(1);
        }
    }

    @Test
    void eachOtherLimitIsNamedAndTheNextSubmissionCompiles() {
        String doubling = IntStream.range(0, 40)
                .mapToObj(i -> "static final String S%d = S%d + S%d;".formatted(i + 1, i, i))
                .collect(Collectors.joining("", "class Deck { static final String S0 = \"ab\";", "}"));
        String copies = IntStream.range(0, 100)
                .mapToObj(i -> "class C" + i + " { String s = Deck.S; }")
                .collect(Collectors.joining(
                        "", "class Deck { static final String S = \"" + "a".repeat(60_000) + "\"; }", ""));
        try (Compiler compiler = new Compiler(new Cache(folder), 1)) {
            assertThat(rejection(compile(compiler, doubling))).contains("160 MiB of memory");
            assertThat(rejection(compile(compiler, solved("Deck", "(".repeat(100_000) + "1" + ")".repeat(100_000)))))
                    .contains("out of stack");
            assertThat(rejection(compile(compiler, copies))).contains("4 MiB of class files");
            assertWorks(compiler);
        }
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void longButHonestExpressionsCompile() {
        assertThat(top(Compiling.compile(
                        file("Deck.java", solved("Deck", "Math.abs(1)" + " + Math.abs(1)".repeat(1999))))))
                .isEqualTo(2000);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aHelperThatDiedIsReplacedUnnoticed() {
        try (Compiler compiler = new Compiler(new Cache(folder), 1)) {
            assertWorks(compiler);
            assertThat(helpers()).singleElement().satisfies(ProcessHandle::destroyForcibly);
            assertWorks(compiler);
        }
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void threadsShareNoMoreHelpersThanAllowedUntilItCloses() throws InterruptedException {
        Compiler compiler = new Compiler(new Cache(folder), 2);
        try (compiler) {
            List<CompletableFuture<Object>> results = IntStream.range(0, 8)
                    .mapToObj(i -> CompletableFuture.supplyAsync(
                            () -> top(compile(compiler, solved("Deck", "" + i))), work -> new Thread(work).start()))
                    .toList();
            assertThat(results).map(CompletableFuture::join).containsExactly(0, 1, 2, 3, 4, 5, 6, 7);
            assertThat(helpers()).hasSizeBetween(1, 2);
        }
        Parent.await(() -> helpers().isEmpty());
        assertThatThrownBy(() -> assertWorks(compiler))
                .isInstanceOf(IllegalStateException.class)
                .hasMessageContaining("closed");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aBusyHelperHaltsWhenItsParentIsKilled() throws IOException, InterruptedException {
        Process parent = Parent.start(CLASS_PATH, folder);
        try {
            assertThat(Parent.ask(parent, "class Deck {}")).isEqualTo("Compiled");
            ProcessHandle helper = Parent.helpersOf(parent.toHandle()).get(0);
            Duration before = cpu(helper);
            Parent.send(parent, SPINS);
            Parent.await(() -> cpu(helper).minus(before).toMillis() > 300);
            parent.destroyForcibly();
            // Where nobody reaps orphans it stays listed, but without a command.
            Parent.await(() -> helper.info().command().isEmpty());
        } finally {
            parent.destroyForcibly();
        }
    }

    @Test
    void theDefaultLocaleChangesNoWord() throws IOException {
        String wrong = "class Deck { int 棋 = \"\"; }";
        Process parent =
                Parent.start(CLASS_PATH, folder, "-Duser.language=ja", "-Duser.country=JP", "-Dfile.encoding=US-ASCII");
        try {
            assertThat(Parent.ask(parent, wrong))
                    .contains("incompatible types")
                    .isEqualTo(
                            Compiling.errors(compile(Compiling.COMPILER, wrong)).toString());
        } finally {
            parent.destroyForcibly();
        }
    }

    @Test
    void annotationProcessorsOnOurClassPathNeverRun() throws IOException {
        Path services = Files.createDirectories(folder.resolve("classes/META-INF/services"));
        Files.writeString(services.resolve("javax.annotation.processing.Processor"), "NoSuchProcessor");
        Files.writeString(services.resolve("com.sun.source.util.Plugin"), "NoSuchPlugin");
        Process parent = Parent.start(CLASS_PATH + File.pathSeparator + folder.resolve("classes"), folder);
        try {
            assertThat(Parent.ask(parent, "@Deprecated class Deck {}")).isEqualTo("Compiled");
        } finally {
            parent.destroyForcibly();
        }
    }
}
