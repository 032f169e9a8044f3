package qilab.grader.intake;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.compress.archivers.zip.UnixStat;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;

/** Builds a zip as a platform or an operating system would. */
public final class Zipped {
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final ZipArchiveOutputStream zip = new ZipArchiveOutputStream(bytes);

    /** Names are written in this charset, without the flag for UTF-8. */
    public Zipped unflagged(String charset) {
        zip.setEncoding(charset);
        zip.setUseLanguageEncodingFlag(false);
        return this;
    }

    public Zipped withUnicodeFields() {
        zip.setCreateUnicodeExtraFields(ZipArchiveOutputStream.UnicodeExtraFieldPolicy.ALWAYS);
        return this;
    }

    public Zipped add(String path, String text) throws IOException {
        return add(path, text.getBytes(UTF_8));
    }

    public Zipped add(String path, byte[] content) throws IOException {
        return add(new ZipArchiveEntry(path), content);
    }

    public Zipped link(String path, String target) throws IOException {
        ZipArchiveEntry entry = new ZipArchiveEntry(path);
        entry.setUnixMode(UnixStat.LINK_FLAG | UnixStat.DEFAULT_LINK_PERM);
        return add(entry, target.getBytes(UTF_8));
    }

    /** An entry that says it unpacks to this size, which is all that a reader may look at before refusing it. */
    public Zipped claiming(String path, long size) throws IOException {
        ZipArchiveEntry entry = new ZipArchiveEntry(path);
        entry.setMethod(ZipArchiveEntry.DEFLATED);
        entry.setSize(size);
        entry.setCompressedSize(2);
        entry.setCrc(0);
        zip.addRawArchiveEntry(entry, new ByteArrayInputStream(new byte[] {3, 0}));
        return this;
    }

    public byte[] bytes() throws IOException {
        zip.close();
        return bytes.toByteArray();
    }

    public Path saveAs(Path file) throws IOException {
        return Files.write(file, bytes());
    }

    private Zipped add(ZipArchiveEntry entry, byte[] content) throws IOException {
        zip.putArchiveEntry(entry);
        zip.write(content);
        zip.closeArchiveEntry();
        return this;
    }
}
