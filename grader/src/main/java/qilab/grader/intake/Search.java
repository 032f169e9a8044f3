package qilab.grader.intake;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import qilab.grader.cache.Cache;
import qilab.grader.feedback.Problem;

/** One pass over a student's files, and the zips among them, in search of Java sources. */
final class Search {
    /** Extensions that editors and mail programs give a source. Other files are not even opened. */
    private static final Set<String> MAY_BE_JAVA = Set.of("", "txt", "text", "jav", "jave");

    private final Decoder decoder;
    private final Cache cache;
    private final Findings findings;
    private @Nullable Problem refusal;
    private long entries;
    private long unpacked;

    Search(String className, Decoder decoder, Cache cache) {
        this.decoder = decoder;
        this.cache = cache;
        this.findings = new Findings(className);
    }

    /** One file that a person chose. It is looked at whatever its name, and a zip stands for its content. */
    Submission inFile(Entry file) throws IOException {
        try {
            examine(file, 0, true);
        } catch (Unreadable | Exceeded failure) {
            fail(file, failure);
        }
        return result();
    }

    Submission among(List<Entry> files) {
        visit(files, 0);
        return result();
    }

    private Submission result() {
        return refusal == null ? findings.submission() : findings.rejected(refusal);
    }

    private void visit(List<Entry> files, int depth) {
        for (Entry entry : files) {
            if (refusal != null || findings.sources.excess() != null) {
                return;
            }
            if (entry.type() == Entry.Type.FOLDER || entry.isLitter()) {
                continue;
            }
            if (entry.type() != Entry.Type.FILE) {
                refusal = entry.type() == Entry.Type.LINK ? Wording.link(entry.path()) : Wording.escape(entry.path());
                return;
            }
            try {
                examine(entry, depth, false);
            } catch (IOException failure) {
                fail(entry, failure);
            }
        }
    }

    private void fail(Entry entry, IOException failure) {
        if (failure instanceof Exceeded exceeded) {
            refusal = Wording.past(entry.path(), exceeded.limit());
        } else {
            findings.unusable(entry, Wording.unreadable(entry.path(), failure), true);
        }
    }

    private void examine(Entry entry, int depth, boolean chosen) throws IOException {
        boolean source = isNamedAsSource(entry);
        FileKind named = source ? null : FileKind.ofName(entry).orElse(null);
        if (named != null && !named.isArchive() && named != FileKind.WEB_PAGE) {
            findings.unusable(entry, Wording.foreign(entry.path(), named), false);
            return;
        }
        boolean promising = MAY_BE_JAVA.contains(entry.extension()) || findings.isNamedForClass(entry);
        if (!source && !chosen && named == null && !promising) {
            findings.other(entry);
            return;
        }
        byte[] bytes = entry.read(Limit.SOURCE_BYTES.most() + 1);
        FileKind kind = FileKind.ofContent(bytes).orElse(named);
        if (bytes.length == 0 && (source || chosen || named != null || findings.isNamedForClass(entry))) {
            findings.unusable(entry, Wording.empty(entry.path()), source);
        } else if (kind == FileKind.ZIP) {
            unzip(entry, depth + 1, chosen ? "" : entry.path() + "/");
        } else if (kind == FileKind.WEB_PAGE && !source) {
            takePage(entry, bytes);
        } else if (kind != null) {
            findings.unusable(entry, Wording.foreign(entry.path(), kind), source || kind.isArchive());
        } else if (source || chosen) {
            takeText(entry, bytes, source);
        } else if (JavaText.declaresAType(bytes)) {
            takeText(entry, bytes, false);
        } else {
            findings.other(entry);
        }
    }

    private void takeText(Entry entry, byte[] bytes, boolean source) {
        Decoded decoded = decoder.decode(bytes);
        if (decoded.isBinary()) {
            findings.unusable(entry, Wording.binary(entry.path()), source);
        } else if (decoded.text().isBlank() && bytes.length <= Limit.SOURCE_BYTES.most()) {
            findings.unusable(entry, Wording.empty(entry.path()), source);
        } else if (source || JavaText.declaresAType(decoded.text())) {
            Pile pile = source ? findings.sources : findings.spare;
            if (pile.admits(entry.path(), bytes.length)) {
                pile.add(entry.path(), bytes.length, decoded.text(), decoded.note(Wording.shown(entry.path())));
            }
        } else {
            findings.other(entry);
        }
    }

    private void takePage(Entry entry, byte[] bytes) {
        String code = TypedAnswer.code(decoder.decode(bytes).text());
        if (!JavaText.declaresAType(code)) {
            findings.unusable(entry, Wording.pageWithoutCode(entry.path()), false);
        } else if (findings.spare.admits(entry.path(), bytes.length)) {
            findings.spare.add(entry.path(), bytes.length, code, Optional.empty());
        }
    }

    private void unzip(Entry entry, int depth, String prefix) throws IOException {
        if (depth > Limit.DEPTH.most()) {
            throw new Exceeded(Limit.DEPTH);
        }
        try (Listing zip = Zip.open(entry, decoder, cache)) {
            FileKind kind = FileKind.ofZip(zip.entries());
            if (kind != FileKind.ZIP) {
                findings.unusable(entry, Wording.foreign(entry.path(), kind), isNamedAsSource(entry));
                return;
            }
            entries += zip.entries().size();
            unpacked += zip.entries().stream().mapToLong(Entry::size).sum();
            if (entries > Limit.ENTRIES.most() || unpacked > Limit.UNPACKED_BYTES.most()) {
                throw new Exceeded(entries > Limit.ENTRIES.most() ? Limit.ENTRIES : Limit.UNPACKED_BYTES);
            }
            visit(
                    zip.entries().stream()
                            .map(inner -> inner.at(prefix + inner.path()))
                            .toList(),
                    depth);
        }
    }

    private static boolean isNamedAsSource(Entry entry) {
        return entry.extension().equals("java")
                || entry.name().toLowerCase(Locale.ROOT).endsWith(".java.txt");
    }
}
