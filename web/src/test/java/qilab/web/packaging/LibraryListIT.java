package qilab.web.packaging;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** The jar's list of libraries and its notices, against what is really in it. */
class LibraryListIT {
    private static final Pattern ROW =
            Pattern.compile("(?m)^\\| ([\\w.-]+):([\\w.-]+):([\\w.-]+) \\| \\w[^|]+ \\| http");
    private static final Pattern CONTENT = Pattern.compile("(?!.*module-info).*\\.(class|js|xsd)");
    private static final Pattern NOTICE =
            Pattern.compile("(?i)(?!.*(\\.class|/)$).*(licen[cs]e|notice|copying|about\\.html).*");

    /** Those jars of the class path whose files the jar has. */
    private static final List<Path> BUNDLED = new ArrayList<>();

    private static ZipFile jar;

    @BeforeAll
    static void findTheLibraries() throws IOException {
        jar = new ZipFile(FinishedCommand.JAR);
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
            if (entry.endsWith(".jar")) {
                try (ZipFile library = new ZipFile(entry)) {
                    if (library.getEntry("qilab/") == null && library.stream().anyMatch(LibraryListIT::isInTheJar)) {
                        BUNDLED.add(Path.of(entry));
                    }
                }
            }
        }
        assertThat(BUNDLED).hasSizeGreaterThan(50);
    }

    @AfterAll
    static void close() throws IOException {
        jar.close();
    }

    private static boolean isInTheJar(ZipEntry file) {
        ZipEntry copy = jar.getEntry(file.getName());
        return copy != null
                && copy.getCrc() == file.getCrc()
                && CONTENT.matcher(file.getName()).matches();
    }

    @Test
    void theListHasEveryLibraryOfTheJarAndNoOther() throws IOException {
        List<Path> listed = ROW.matcher(text(jar, "META-INF/qilab/LIBRARIES.md"))
                .results()
                .map(row -> Path.of(row.group(1).replace('.', '/'), row.group(2), row.group(3)))
                .toList();
        assertThat(BUNDLED.stream().filter(library -> listed.stream().noneMatch(library.getParent()::endsWith)))
                .as("libraries to add to LIBRARIES.md")
                .isEmpty();
        assertThat(listed.stream()
                        .filter(row -> BUNDLED.stream()
                                .noneMatch(library -> library.getParent().endsWith(row))))
                .as("rows to remove from LIBRARIES.md")
                .isEmpty();
    }

    @Test
    void everyLicenceAndNoticeOfALibraryIsKeptWholeThoughManyShareAName() throws IOException {
        List<String> lost = new ArrayList<>();
        for (Path path : BUNDLED) {
            try (ZipFile library = new ZipFile(path.toFile())) {
                for (ZipEntry file : Collections.list(library.entries())) {
                    String name = file.getName();
                    if (NOTICE.matcher(name).matches()
                            && !text(jar, name).contains(text(library, name).strip())) {
                        lost.add(path.getFileName() + " " + name);
                    }
                }
            }
        }
        assertThat(lost).isEmpty();
    }

    @Test
    void theTextsAreWhereTheListSays() throws IOException {
        assertThat(text(jar, "META-INF/qilab/LICENSE")).startsWith("MIT License");
        assertThat(text(jar, "META-INF/qilab/licences/LGPL-2.1.txt")).contains("GNU LESSER GENERAL PUBLIC LICENSE");
        assertThat(text(jar, "META-INF/qilab/licences/KaTeX-fonts.txt")).contains("SIL OPEN FONT LICENSE");
        assertThat(text(jar, "LICENSE-junit.txt")).contains("Eclipse Public License - v 1.0");
        assertThat(text(jar, "META-INF/LICENSE.md")).contains("Eclipse Public License - v 2.0");
    }

    /** Empty if there is no such file. */
    private static String text(ZipFile zip, String name) throws IOException {
        ZipEntry file = zip.getEntry(name);
        return file == null ? "" : new String(zip.getInputStream(file).readAllBytes(), UTF_8);
    }
}
