package qilab.grader.studenttests;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jacoco.core.analysis.Analyzer;
import org.jacoco.core.analysis.CoverageBuilder;
import org.jacoco.core.analysis.ICounter;
import org.jacoco.core.analysis.IMethodCoverage;
import org.jacoco.core.analysis.ISourceFileCoverage;
import org.jacoco.core.data.ExecutionData;
import org.jacoco.core.data.ExecutionDataStore;
import org.jacoco.core.instr.Instrumenter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import qilab.grader.compile.Program;
import qilab.grader.feedback.Evidence.Place;
import qilab.grader.proxy.GuardedProgram;

/**
 * Has JaCoCo put probes into an answer, after the guard, and turns those that were passed into lines. A worker has
 * nothing of JaCoCo: the probes lie in its {@code CoverageProbes}, and come back with the tests' progress.
 */
final class LineCoverage {
    private static final String PROBES = "qilab/grader/worker/hook/CoverageProbes";
    /** {@code this}, the call of {@code super()} and the return. */
    private static final int EMPTY_CONSTRUCTOR = 3;

    private final GuardedProgram answer;
    private final Map<String, byte[]> instrumented = new HashMap<>();
    /** By JaCoCo's id of the class. */
    private final Map<Long, Stretch> stretches = new HashMap<>();

    private int probes;

    private record Stretch(String className, int first, int count) {}

    LineCoverage(GuardedProgram answer) {
        this.answer = answer;
        Instrumenter instrumenter = new Instrumenter(this::fetchProbes);
        for (String name : answer.program().classes().keySet()) {
            try {
                instrumented.put(name, instrumenter.instrument(confined(name), name));
            } catch (IOException tooLarge) {
                // With probes one of its methods would pass the JVM's limit. The class runs without, and is not
                // reported.
            }
        }
    }

    GuardedProgram withProbes() {
        Map<String, byte[]> classes = new LinkedHashMap<>(answer.classes());
        classes.putAll(instrumented);
        return new GuardedProgram(answer.program(), classes, answer.violations(), answer.environment());
    }

    /**
     * In the student's own files, in order. A closing brace is no line to test, and nor is an empty constructor, which
     * javac may have added.
     */
    List<Place> neverRun(BitSet passed) {
        CoverageBuilder coverage = analysed(passed);
        List<Place> places = new ArrayList<>();
        answer.program()
                .units()
                .forEach((name, unit) -> coverage.getSourceFiles().stream()
                        .filter(file -> file.getName().equals(name) && !unit.given())
                        .forEach(file -> places.addAll(neverRun(file, unit, coverage))));
        return places;
    }

    private static List<Place> neverRun(ISourceFileCoverage file, Program.Unit unit, CoverageBuilder coverage) {
        List<IMethodCoverage> methods = coverage.getClasses().stream()
                .filter(type -> file.getName().equals(type.getSourceFileName()))
                .flatMap(type -> type.getMethods().stream())
                .filter(method -> !method.getName().equals("<init>")
                        || method.getInstructionCounter().getTotalCount() > EMPTY_CONSTRUCTOR)
                .toList();
        return IntStream.rangeClosed(file.getFirstLine(), file.getLastLine())
                .filter(line -> file.getLine(line).getStatus() == ICounter.NOT_COVERED)
                .filter(line -> !unit.source().quote(line).equals("}"))
                .boxed()
                .flatMap(line -> methods.stream()
                        .filter(method -> method.getLine(line).getStatus() == ICounter.NOT_COVERED)
                        .limit(1)
                        .map(method -> GuardedProgram.place(unit, line, method.getName())))
                .toList();
    }

    private CoverageBuilder analysed(BitSet passed) {
        ExecutionDataStore runs = new ExecutionDataStore();
        stretches.forEach((id, stretch) -> {
            boolean[] own = new boolean[stretch.count];
            passed.get(stretch.first, stretch.first + stretch.count).stream().forEach(probe -> own[probe] = true);
            runs.put(new ExecutionData(id, stretch.className, own));
        });
        CoverageBuilder coverage = new CoverageBuilder();
        Analyzer analyzer = new Analyzer(runs, coverage);
        try {
            for (String name : instrumented.keySet()) {
                analyzer.analyzeClass(confined(name), name);
            }
        } catch (IOException e) {
            throw new UncheckedIOException("JaCoCo cannot read a class that it has instrumented: " + e, e);
        }
        return coverage;
    }

    private byte[] confined(String className) {
        return Objects.requireNonNull(answer.classes().get(className));
    }

    /** Writes the code by which a class gets its probes, and gives the size of the stack that this needs. */
    private int fetchProbes(long classId, String className, int count, MethodVisitor code) {
        Stretch stretch = stretches.computeIfAbsent(classId, id -> new Stretch(className, probes, count));
        probes = Math.max(probes, stretch.first + stretch.count);
        code.visitLdcInsn(stretch.first);
        code.visitLdcInsn(count);
        code.visitMethodInsn(Opcodes.INVOKESTATIC, PROBES, "of", "(II)[Z", false);
        return 2;
    }
}
