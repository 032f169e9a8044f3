package qilab.grader.intake;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import qilab.grader.cache.Cache;
import qilab.grader.course.Exercise;
import qilab.grader.feedback.Problem;

/** One pass over a student's files, and the zips among them, in search of Java sources. */
final class SourceSearch {
    /** Extensions that editors and mail programs give a source. Other files are not even opened. */
    private static final Set<String> MAY_BE_JAVA = Set.of("", "txt", "text", "jav", "jave");

    private static final Pattern MAIN_SOURCE = Pattern.compile("(|.*/)src/main/java/.*\\.java");

    /** The folders of a Maven or Gradle project that hold no part of an answer. */
    private static final List<String> BESIDE_MAIN_SOURCES =
            List.of("src/test/resources/", "src/main/resources/", "target/", "build/", "out/", "bin/", "buildSrc/");

    private final LegacyDecoder decoder;
    private final Cache cache;
    private final List<String> besideMain = new ArrayList<>(BESIDE_MAIN_SOURCES);
    private final FoundFiles findings;
    private @Nullable Problem refusal;
    private long entries;
    private long unpacked;

    SourceSearch(Exercise exercise, LegacyDecoder decoder, Cache cache) {
        this.decoder = decoder;
        this.cache = cache;
        this.findings = new FoundFiles(exercise);
        if (!exercise.solution().studentTests().asked()) {
            besideMain.add("src/test/");
        }
    }

    /** One file that a person chose. It is looked at whatever its name, and a zip stands for its content. */
    Submission inFile(FileEntry file) throws IOException {
        try {
            examine(file, 0, true);
        } catch (UnreadableFileException | LimitExceededException failure) {
            fail(file, failure);
        }
        return result();
    }

    Submission among(List<FileEntry> files) {
        visit(files, 0);
        return result();
    }

    private Submission result() {
        return refusal == null ? findings.submission() : findings.rejected(refusal);
    }

    private void visit(List<FileEntry> files, int depth) {
        Set<String> passedOver = findings.hasTests ? besideMainSources(files) : Set.of();
        // A jar comes last, when it is known whether the answer lies beside it.
        for (FileEntry entry :
                files.stream().sorted(Comparator.comparing(SourceSearch::isJar)).toList()) {
            if (refusal != null || findings.sources.excess() != null) {
                return;
            }
            if (entry.type() == FileEntry.Type.FOLDER
                    || entry.isLitter()
                    || (entry.type() == FileEntry.Type.FILE && isInside(entry, passedOver))) {
                continue;
            }
            if (entry.type() != FileEntry.Type.FILE) {
                refusal = entry.type() == FileEntry.Type.LINK
                        ? IntakeMessages.link(entry.path())
                        : IntakeMessages.escape(entry.path());
                return;
            }
            try {
                examine(entry, depth, false);
            } catch (IOException failure) {
                fail(entry, failure);
            }
        }
    }

    private Set<String> besideMainSources(List<FileEntry> files) {
        return files.stream()
                .map(entry -> MAIN_SOURCE.matcher(entry.path()))
                .filter(Matcher::matches)
                .flatMap(source -> besideMain.stream().map(folder -> source.group(1) + folder))
                .collect(Collectors.toSet());
    }

    private static boolean isInside(FileEntry entry, Set<String> folders) {
        String path = entry.path();
        return IntStream.range(0, folders.isEmpty() ? 0 : path.length())
                .anyMatch(at -> path.charAt(at) == '/' && folders.contains(path.substring(0, at + 1)));
    }

    private void fail(FileEntry entry, IOException failure) {
        if (failure instanceof LimitExceededException exceeded) {
            refusal = IntakeMessages.past(entry.path(), exceeded.limit());
        } else {
            findings.unusable(entry, IntakeMessages.unreadable(entry.path(), failure), true);
        }
    }

    private void examine(FileEntry entry, int depth, boolean chosen) throws IOException {
        boolean source = isNamedAsSource(entry);
        FileKind named = source ? null : FileKind.ofName(entry).orElse(null);
        if (named == FileKind.JAR && !findings.hasAnswer()) {
            unjar(entry, depth + 1, chosen ? "" : entry.path() + "/");
            return;
        }
        if (named != null && !named.isArchive() && named != FileKind.WEB_PAGE) {
            findings.unusable(entry, IntakeMessages.foreign(entry.path(), named), false);
            return;
        }
        boolean promising = MAY_BE_JAVA.contains(entry.extension()) || findings.isNamedForClass(entry);
        if (!source && !chosen && named == null && !promising) {
            findings.other(entry);
            return;
        }
        byte[] bytes = entry.read(IntakeLimit.SOURCE_BYTES.most() + 1);
        FileKind kind = FileKind.ofContent(bytes).orElse(named);
        if (bytes.length == 0 && (source || chosen || named != null || findings.isNamedForClass(entry))) {
            findings.unusable(entry, IntakeMessages.empty(entry.path()), source);
        } else if (kind == FileKind.ZIP) {
            unzip(entry, depth + 1, chosen ? "" : entry.path() + "/");
        } else if (kind == FileKind.WEB_PAGE && !source) {
            takePage(entry, bytes);
        } else if (kind != null) {
            findings.unusable(entry, IntakeMessages.foreign(entry.path(), kind), source || kind.isArchive());
        } else if (source || chosen) {
            takeText(entry, bytes, source);
        } else if (JavaText.declaresAType(bytes)) {
            takeText(entry, bytes, false);
        } else {
            findings.other(entry);
        }
    }

    private void takeText(FileEntry entry, byte[] bytes, boolean source) {
        DecodedText decoded = decoder.decode(bytes);
        if (decoded.isBinary()) {
            findings.unusable(entry, IntakeMessages.binary(entry.path()), source);
        } else if (decoded.text().isBlank() && bytes.length <= IntakeLimit.SOURCE_BYTES.most()) {
            findings.unusable(entry, IntakeMessages.empty(entry.path()), source);
        } else if (source || JavaText.declaresAType(decoded.text())) {
            CollectedSources pile = source ? findings.sources : findings.spare;
            if (pile.admits(entry.path(), bytes.length)) {
                pile.add(entry.path(), bytes.length, decoded.text(), decoded.note(IntakeMessages.shown(entry.path())));
            }
        } else {
            findings.other(entry);
        }
    }

    private void takePage(FileEntry entry, byte[] bytes) {
        String code = TypedAnswer.code(decoder.decode(bytes).text());
        if (!JavaText.declaresAType(code)) {
            findings.unusable(entry, IntakeMessages.pageWithoutCode(entry.path()), false);
        } else if (findings.spare.admits(entry.path(), bytes.length)) {
            findings.spare.add(entry.path(), bytes.length, code, Optional.empty());
        }
    }

    private void unzip(FileEntry entry, int depth, String prefix) throws IOException {
        if (depth > IntakeLimit.DEPTH.most()) {
            throw new LimitExceededException(IntakeLimit.DEPTH);
        }
        try (FileListing zip = ZipListing.open(entry, decoder, cache)) {
            boolean classesOnly = isJar(entry) && zip.entries().stream().noneMatch(SourceSearch::isNamedAsSource);
            FileKind kind = classesOnly ? FileKind.JAR : FileKind.ofZip(zip.entries());
            if (kind != FileKind.ZIP) {
                findings.unusable(entry, IntakeMessages.foreign(entry.path(), kind), isNamedAsSource(entry));
                return;
            }
            entries += zip.entries().size();
            unpacked += zip.entries().stream().mapToLong(FileEntry::size).sum();
            if (entries > IntakeLimit.ENTRIES.most() || unpacked > IntakeLimit.UNPACKED_BYTES.most()) {
                throw new LimitExceededException(
                        entries > IntakeLimit.ENTRIES.most() ? IntakeLimit.ENTRIES : IntakeLimit.UNPACKED_BYTES);
            }
            visit(
                    zip.entries().stream()
                            .map(inner -> inner.at(prefix + inner.path()))
                            .toList(),
                    depth);
        }
    }

    /** BlueJ and Eclipse can export a project as a jar with its sources. */
    private void unjar(FileEntry entry, int depth, String prefix) throws IOException {
        if (FileKind.ofContent(entry.read(512)).orElse(null) == FileKind.ZIP) {
            unzip(entry, depth, prefix);
        } else {
            findings.unusable(entry, IntakeMessages.foreign(entry.path(), FileKind.JAR), false);
        }
    }

    private static boolean isJar(FileEntry entry) {
        return entry.extension().equals("jar");
    }

    private static boolean isNamedAsSource(FileEntry entry) {
        return entry.extension().equals("java")
                || entry.name().toLowerCase(Locale.ROOT).endsWith(".java.txt");
    }
}
