package qilab.grader.compile;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import qilab.grader.compile.explain.DeclaredMembers;
import qilab.grader.compile.explain.OddCharacters;
import qilab.grader.compile.explain.SourcePosition;
import qilab.grader.compile.explain.TestErrors;
import qilab.grader.compile.javac.ClassIndex;
import qilab.grader.compile.javac.Javac;
import qilab.grader.compile.javac.JavacError;
import qilab.grader.compile.javac.JavacResult;
import qilab.grader.compile.repair.CapturedNames;
import qilab.grader.compile.repair.EarlyErrors;
import qilab.grader.compile.repair.TestRepair;
import qilab.grader.compile.text.BinaryNames;
import qilab.grader.compile.text.Token;
import qilab.grader.feedback.Source;
import qilab.grader.feedback.Text;

/** Compiles the tests against one submission, inside a helper, again and again until what is left of them compiles. */
final class TestCompileSteps implements TestRepair.Reasons {
    private final Javac javac;
    private final CompileRequest.OfTests request;
    private final List<ClassIndex> libraries;
    private final List<CompiledTests.Uncompiled> uncompiled = new ArrayList<>();
    private final Map<String, Integer> lost = new TreeMap<>();
    private List<String> texts;
    private @Nullable DeclaredMembers referenceMembers;
    private @Nullable TestErrors explanations;

    TestCompileSteps(Javac javac, CompileRequest.OfTests request) {
        this.javac = javac;
        this.request = request;
        this.libraries = javac.jars().indexesOf(request.libraries());
        this.texts = request.tests().stream().map(Source::text).toList();
    }

    CompiledTests run() {
        List<ClassIndex> classPath =
                new ArrayList<>(List.of(ClassIndex.of(ClassFiles.masked(request.submission(), capturingClasses()))));
        classPath.addAll(libraries);
        CapturedNames captured = new CapturedNames(
                request.submission().keySet(),
                request.reference().keySet(),
                name -> referenceMembers().hasMember(name));
        Optional<JavacResult.Errors> early = EarlyErrors.find(
                texts,
                request.submission(),
                request.reference(),
                quick -> javac.compileTests(quick, classPath, analysis -> List.of()));
        early.ifPresent(errors -> texts = repaired(errors));
        while (true) {
            JavacResult attempt = javac.compileTests(
                    texts, classPath, analysis -> request.isReference() ? List.of() : captured.in(analysis));
            if (attempt instanceof JavacResult.Classes compiled) {
                return new CompiledTests(classes(compiled), uncompiled, lost);
            }
            if (!(attempt instanceof JavacResult.Errors errors)) {
                return CompiledTests.none(request.tests(), CompileSteps.tooLarge());
            }
            JavacError first = errors.complaints().get(0);
            if (request.isReference()) {
                return new CompiledTests(Map.of(), List.of(inOwnWords(first)), Map.of());
            }
            List<String> repaired = repaired(errors);
            if (repaired.equals(texts) && texts.get(first.file()).isEmpty()) {
                return CompiledTests.none(request.tests(), TestErrors.unexplained());
            }
            texts = repaired.equals(texts) ? without(first) : repaired;
        }
    }

    private List<String> repaired(JavacResult.Errors errors) {
        return errors.analysis() == null ? texts : TestRepair.of(errors.analysis(), texts, errors.complaints(), this);
    }

    /** The submission's top-level classes that the tests cannot mean, though they use a name like theirs. */
    private Set<String> capturingClasses() {
        Set<String> names = new HashSet<>(request.submission().keySet());
        names.removeAll(request.reference().keySet());
        if (!names.isEmpty()) {
            Set<String> words = Token.words(texts);
            // Repaired code names java.lang and org.junit.
            words.addAll(List.of("java", "org"));
            // What the reference has as a nested class, a student may write as a class of its own.
            request.reference().keySet().stream()
                    .filter(name -> name.contains("$"))
                    .forEach(name -> words.remove(name.substring(name.lastIndexOf('$') + 1)));
            names.removeIf(name -> !words.contains(BinaryNames.simple(name)));
        }
        return names;
    }

    /** The last resort, which costs the error's whole file. */
    private List<String> without(JavacError error) {
        int file = error.file();
        uncompiled.add(
                request.mayBeHidden()
                        ? new CompiledTests.Uncompiled(
                                request.tests().get(file).path(), 0, TestErrors.unexplained(), Text.EMPTY)
                        : inOwnWords(error));
        BinaryNames.declaredIn(texts.get(file)).forEach(name -> lose(name, uncompiled.size() - 1));
        List<String> rest = new ArrayList<>(texts);
        rest.set(file, "");
        return rest;
    }

    private Map<String, byte[]> classes(JavacResult.Classes compiled) {
        Map<String, byte[]> classes = new TreeMap<>();
        for (JavacResult.ClassFile file : compiled.files()) {
            byte[] bytes = ClassFiles.unmasked(
                    file.bytes(), request.tests().get(file.file()).name());
            classes.put(ClassFiles.name(bytes), bytes);
        }
        return classes;
    }

    @Override
    public int add(JavacError error, int from) {
        if (!request.mayBeHidden()) {
            uncompiled.add(inOwnWords(error));
            return uncompiled.size() - 1;
        }
        if (explanations == null) {
            explanations =
                    new TestErrors(referenceMembers(), new DeclaredMembers(javac, request.submission(), libraries));
        }
        TestErrors.Explanation explanation = explanations.explain(error, texts.get(error.file()), from);
        uncompiled.add(placed(error, explanation.message(), explanation.hint()));
        return uncompiled.size() - 1;
    }

    @Override
    public void lose(String binaryName, int reason) {
        lost.putIfAbsent(binaryName, reason);
    }

    private CompiledTests.Uncompiled inOwnWords(JavacError error) {
        String words = TestErrors.words(error);
        return placed(error, OddCharacters.adviceOn(words).orElse(Text.plain(words)), Text.EMPTY);
    }

    private CompiledTests.Uncompiled placed(JavacError error, Text message, Text hint) {
        Source file = new Source(request.tests().get(error.file()).path(), texts.get(error.file()));
        return new CompiledTests.Uncompiled(
                file.path(), new SourcePosition(file, error.position()).line(), message, hint);
    }

    private DeclaredMembers referenceMembers() {
        if (referenceMembers == null) {
            referenceMembers = new DeclaredMembers(javac, request.reference(), libraries);
        }
        return referenceMembers;
    }
}
