package qilab.grader.batch;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import qilab.grader.batch.download.ClassDownload;
import qilab.grader.batch.download.DownloadLayout;
import qilab.grader.batch.download.StudentFiles;
import qilab.grader.feedback.Source;
import qilab.grader.feedback.Text;
import qilab.grader.feedback.UsageException;
import qilab.grader.intake.FileListing;
import qilab.grader.intake.Intake;
import qilab.grader.intake.UnreadableFileException;
import qilab.grader.similarity.ClassSimilarity;
import qilab.grader.similarity.ComparedWork;
import qilab.grader.similarity.SimilarityHtml;
import qilab.grader.similarity.SimilaritySearch;

/** A run's search for similar code, in its own class and in earlier ones. */
final class ClassComparison implements AutoCloseable {
    private static final String PAGES = "similar-pairs";

    private final BatchRun.Request request;
    private final Intake intake;
    private final List<FileListing> opened = new ArrayList<>();
    private final List<ComparedWork> earlier = new ArrayList<>();
    private final List<Source> baseCode;

    ClassComparison(BatchRun.Request request, Intake intake) {
        this.request = request;
        this.intake = intake;
        this.baseCode = new ArrayList<>(SourceExport.baseCode(request.exercise()));
    }

    /** The page of the pair at this place in the list, from the folder of results. */
    static String pageOf(int place) {
        return PAGES + "/pair-" + (place + 1) + ".html";
    }

    /** @throws UsageException if an earlier class cannot be read, has no code, or is this one */
    void openEarlier(ClassDownload current) {
        BatchRun.Comparing comparing = request.comparing();
        List<Path> paths = comparing == null ? List.of() : comparing.earlier();
        boolean namesDiffer =
                paths.stream().map(ClassComparison::lastName).distinct().count() == paths.size();
        Map<String, List<StudentFiles>> people = current.handins().stream()
                .collect(Collectors.groupingBy(handin -> person(handin.student(), current.layout())));
        for (Path path : paths.stream().distinct().toList()) {
            String label = (namesDiffer ? lastName(path) : path.toString()) + "/";
            oneOfEachGroup(codeIn(path), current.layout()).forEach((student, sources) -> {
                // Of two namesakes, nobody can say which one is repeating the course.
                List<StudentFiles> same = people.getOrDefault(person(student, current.layout()), List.of());
                String owner = same.size() == 1 ? owner(same.get(0).student(), current.layout()) : label + student;
                earlier.add(new ComparedWork(label + student, owner, true, sources));
            });
        }
    }

    /**
     * Compares the sources that grading left in the folder, and replaces the pairs' pages.
     *
     * @return null if no search was asked for
     */
    @Nullable
    ClassSimilarity write(ClassDownload download, OutFolder out) throws IOException {
        BatchRun.Comparing comparing = request.comparing();
        ClassSimilarity found = null;
        int place = 0;
        if (comparing != null) {
            SourceExport export = new SourceExport(out.root());
            List<ComparedWork> works = new ArrayList<>(earlier);
            Map<String, Supplier<List<Source>>> code = new LinkedHashMap<>();
            download.handins().forEach(handin -> code.put(handin.student(), () -> export.read(handin.student())));
            oneOfEachGroup(code, download.layout())
                    .forEach((student, sources) ->
                            works.add(new ComparedWork(student, owner(student, download.layout()), false, sources)));
            found = SimilaritySearch.run(works, baseCode, !comparing.countCommon());
            for (ClassSimilarity.ListedPair listed : found.listed()) {
                String page = SimilarityHtml.page(
                        found.sideBySide(listed.pair()), "../" + OutFolder.INDEX + "#similarity", request.language());
                SafeFiles.write(out.root().resolve(pageOf(place++)), page);
            }
        }
        for (; place < ClassSimilarity.MOST_LISTED; place++) {
            Files.deleteIfExists(out.root().resolve(pageOf(place)));
        }
        return found;
    }

    @Override
    public void close() {
        opened.forEach(FileListing::close);
    }

    private Map<String, Supplier<List<Source>>> codeIn(Path path) {
        Map<String, Supplier<List<Source>>> code = new LinkedHashMap<>();
        try {
            for (Path own : List.of(request.download(), request.out())) {
                if (Files.exists(own) && Files.exists(path) && Files.isSameFile(own, path)) {
                    throw new UsageException(
                            Text.tr("--earlier {0} is this class: give another class's download or results.", path));
                }
            }
            SourceExport results = new SourceExport(path);
            OutFolder.studentsIn(path).forEach(student -> code.put(student, () -> results.read(student)));
            if (code.isEmpty()) {
                addDownload(path, code);
            } else {
                baseCode.addAll(results.readBaseCode());
            }
        } catch (IOException e) {
            throw UnreadableFileException.usage(path, e);
        }
        if (code.values().stream().allMatch(sources -> sources.get().isEmpty())) {
            throw new UsageException(Text.tr("--earlier {0} holds no code for this exercise.", path));
        }
        return code;
    }

    private void addDownload(Path path, Map<String, Supplier<List<Source>>> code) {
        try {
            FileListing listing = intake.list(path, request.out());
            opened.add(listing);
            ClassDownload.of(listing, null, intake).handins().stream()
                    .filter(handin -> !handin.isTooLarge())
                    .forEach(handin -> code.put(
                            handin.student(),
                            () -> intake.fromEntries(handin.files()).sources()));
        } catch (UsageException unusable) {
            throw new UsageException(Text.tr("{0}: {1}", "--earlier", unusable.text()));
        }
    }

    private static Map<String, Supplier<List<Source>>> oneOfEachGroup(
            Map<String, Supplier<List<Source>>> code, DownloadLayout layout) {
        return layout == DownloadLayout.MOODLE ? GroupFolders.oneOfEach(code) : code;
    }

    /** In a plain download one student's {@code ann.java} and {@code ann.zip} are two rows. */
    private static String owner(String student, DownloadLayout layout) {
        return layout == DownloadLayout.PLAIN ? student.replaceFirst("(?i)\\.(java|zip)$", "") : student;
    }

    /** The part of a student's key that stays the same from term to term. Moodle numbers them anew each time. */
    private static String person(String student, DownloadLayout layout) {
        String lasting =
                switch (layout) {
                    case MOODLE -> student.replaceFirst("_\\d+(~\\w+)?$", "");
                    case CANVAS -> student.replaceFirst("^.*_(?=\\d+$)", "");
                    case BLACKBOARD, PLAIN -> student;
                };
        return lasting.toLowerCase(Locale.ROOT);
    }

    private static String lastName(Path path) {
        return String.valueOf(path.toAbsolutePath().normalize().getFileName());
    }
}
