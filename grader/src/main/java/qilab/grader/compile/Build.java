package qilab.grader.compile;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import qilab.grader.compile.javac.Attempt;
import qilab.grader.compile.javac.Complaint;
import qilab.grader.compile.javac.Javac;
import qilab.grader.compile.javac.Syntax;
import qilab.grader.feedback.Problem;
import qilab.grader.feedback.Source;
import qilab.grader.feedback.Text;

/** The steps from a request to its compilation, inside a helper. */
final class Build {
    private Build() {}

    static Compilation run(Javac javac, Request request) {
        List<Source> sources = new ArrayList<>(request.sources());
        sources.addAll(request.given());
        List<Rewrite> rewrites = new ArrayList<>();
        Map<String, Program.Unit> units = new LinkedHashMap<>();
        for (Source source : sources) {
            Syntax syntax = javac.parse(source.text());
            if (!syntax.errors().isEmpty()) {
                return new Compilation.Failed(
                        syntax.errors().stream()
                                .map(error -> problem(source, error, error.position()))
                                .toList(),
                        List.of());
            }
            List<LoopSite> sites = LoopSite.findAll(syntax, List.of());
            List<Rewrite.Edit> edits = new ArrayList<>(Flattening.edits(syntax));
            sites.forEach(site -> edits.addAll(site.breaks()));
            Rewrite spread = new Rewrite(source.text(), edits);
            int[] ownLines = spread.ownLines();
            List<Program.Loop> loops =
                    sites.stream().map(site -> site.in(spread, ownLines)).toList();
            String name = units.containsKey(source.name()) ? units.size() + source.name() : source.name();
            units.put(
                    name,
                    new Program.Unit(
                            source, rewrites.size() >= request.sources().size(), ownLines, loops));
            rewrites.add(spread);
        }
        Attempt attempt = javac.compile(rewrites.stream().map(Rewrite::text).toList());
        if (attempt instanceof Attempt.Errors errors) {
            return new Compilation.Failed(
                    errors.complaints().stream()
                            .map(e -> problem(
                                    sources.get(e.file()),
                                    e,
                                    rewrites.get(e.file()).ownOffset(e.position())))
                            .toList(),
                    List.of());
        }
        if (!(attempt instanceof Attempt.Classes compiled)) {
            return new Compilation.Rejected(List.of(Problem.of(Text.of("The class files are too large.", "類別檔太大。"))));
        }
        Map<String, byte[]> classes = new TreeMap<>();
        Map<String, byte[]> spreadClasses = new TreeMap<>();
        List<Map.Entry<String, Program.Unit>> named = List.copyOf(units.entrySet());
        for (Attempt.ClassFile file : compiled.files()) {
            Map.Entry<String, Program.Unit> unit = named.get(file.file());
            byte[] spread = ClassFiles.inDefaultPackage(file.bytes(), unit.getKey());
            spreadClasses.put(ClassFiles.name(spread), spread);
            classes.put(
                    ClassFiles.name(spread),
                    ClassFiles.withOwnLines(spread, unit.getValue().ownLines()));
        }
        if (!classes.containsKey(request.className())) {
            return new Compilation.Rejected(
                    List.of(Problem.of(Text.of("There is no class {0}.", "找不到類別 {0}。", request.className()))));
        }
        return new Compilation.Compiled(new Program(request.className(), classes, spreadClasses, units), List.of());
    }

    private static Problem problem(Source source, Complaint error, int offset) {
        int line = 1
                + (int) source.text()
                        .chars()
                        .limit(Math.max(offset, 0))
                        .filter(c -> c == '\n')
                        .count();
        String words = error.message().replace(Flattening.PACKAGE + ".", "");
        return new Problem(source.path(), line, Text.plain(words), source.quote(line), words);
    }
}
