package qilab.grader.intake;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import qilab.grader.feedback.Text;

/** What people hand in instead of a text file, known by its extension or by its first bytes. */
public enum FileKind {
    WORD("a Word document", "Word 文件", "doc docx", ""),
    OFFICE("an office document", "辦公室軟體的文件", "odt ods odp xls xlsx ppt pptx pages numbers", "\u00D0\u00CF\u0011\u00E0"),
    PDF("a PDF document", "PDF 文件", "pdf", "%PDF-"),
    RTF("a rich text (RTF) document", "RTF 格式的文件", "rtf", "{\\rtf"),
    IMAGE(
            "an image",
            "圖片",
            "png jpg jpeg gif bmp heic webp tif tiff",
            "\u0089PNG \u00FF\u00D8\u00FF GIF87a GIF89a II*\0 MM\0*"),
    CLASS(
            "a compiled class file, without the source code",
            "編譯後的 class 檔，裡面沒有原始碼",
            "class",
            "\u00CA\u00FE\u00BA\u00BE"),
    JAR("a jar of compiled classes", "打包好的 jar 檔", "jar", ""),
    PROGRAM("an executable program", "執行檔", "exe", "MZ\u0090 \u007FELF"),
    SHORTCUT("a shortcut to a file, not the file itself", "捷徑，不是檔案本身", "lnk url webloc", "L\0\0\0\1\u0014\2"),
    RAR("a RAR archive", "RAR 壓縮檔", "rar", "Rar!\u001A"),
    SEVEN_ZIP("a 7z archive", "7z 壓縮檔", "7z", "7z\u00BC\u00AF"),
    TAR("a tar or gzip archive", "tar 或 gzip 壓縮檔", "tar gz tgz bz2 xz", "\u001F\u008B \u00FD7zXZ BZh9"),
    ZIP("a zip archive", "zip 壓縮檔", "zip", "PK\3\4 PK\5\6 PK\7\b"),
    WEB_PAGE("a web page", "網頁", "html htm", "");

    private final String en;
    private final String zhTw;
    private final String extensions;
    private final String signatures;

    FileKind(String en, String zhTw, String extensions, String signatures) {
        this.en = en;
        this.zhTw = zhTw;
        this.extensions = extensions;
        this.signatures = signatures;
    }

    /** What completes "this file is". */
    public Text description() {
        return Text.of(en, zhTw.charAt(0) < 128 ? " " + zhTw : zhTw);
    }

    boolean isArchive() {
        return this == ZIP || this == RAR || this == SEVEN_ZIP || this == TAR;
    }

    public static Optional<FileKind> ofName(Entry entry) {
        String extension = entry.extension();
        for (FileKind kind : values()) {
            if (List.of(kind.extensions.split(" ")).contains(extension)) {
                return Optional.of(kind);
            }
        }
        return Optional.empty();
    }

    /** Office documents and jars are zips at this level: {@link #ofZip} tells them apart. */
    public static Optional<FileKind> ofContent(byte[] bytes) {
        String head = new String(bytes, 0, Math.min(bytes.length, 300), ISO_8859_1);
        for (FileKind kind : values()) {
            for (String signature : kind.signatures.split(" ", -1)) {
                if (!signature.isEmpty() && head.startsWith(signature)) {
                    return Optional.of(kind);
                }
            }
        }
        if (head.startsWith("ftyphei", 4)
                || head.startsWith("WEBPVP8", 8)
                || (head.startsWith("BM") && head.startsWith("\0\0\0\0", 6))) {
            return Optional.of(IMAGE);
        }
        if (head.startsWith("ustar\0", 257) || head.startsWith("ustar  \0", 257)) {
            return Optional.of(TAR);
        }
        String markup = head.replace("\u00EF\u00BB\u00BF", "").strip().toLowerCase(Locale.ROOT);
        return markup.startsWith("<!doctype html") || markup.startsWith("<html")
                ? Optional.of(WEB_PAGE)
                : Optional.empty();
    }

    /** What a zip with these entries really is. One that holds a Java file is a zip, whatever else it holds. */
    static FileKind ofZip(List<Entry> entries) {
        FileKind kind = ZIP;
        for (Entry entry : entries) {
            if (entry.extension().equals("java")) {
                return ZIP;
            }
            kind = switch (entry.path()) {
                case "word/document.xml" -> WORD;
                case "xl/workbook.xml", "ppt/presentation.xml", "META-INF/manifest.xml", "Index/Document.iwa" -> OFFICE;
                case "META-INF/MANIFEST.MF" -> JAR;
                default -> kind;
            };
        }
        return kind;
    }
}
