package qilab.grader.intake;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static qilab.grader.intake.Homework.CODE;
import static qilab.grader.intake.IntakeTest.reason;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import qilab.grader.cache.Cache;
import qilab.grader.feedback.Source;

class ZipTest {
    private final Intake intake = Homework.intake();

    @ParameterizedTest
    @CsvSource({"x-windows-950,許功蓋的作業", "GBK,张三的作业", "UTF-8,王小明", "IBM850,Müller"})
    void unflaggedNamesAreReadInTheirOwnEncoding(String charset, String folder) throws IOException {
        Zipped zip = new Zipped().unflagged(charset).add(folder + "/Board.java", CODE);

        assertThat(read(zip).sources()).containsExactly(new Source(folder + "/Board.java", CODE));
    }

    @Test
    void aUnicodeFieldWinsOverTheLegacyName() throws IOException {
        Zipped zip = new Zipped().unflagged("KOI8-R").withUnicodeFields().add("Иван/Board.java", CODE);

        assertThat(read(zip).sources().get(0).path()).isEqualTo("Иван/Board.java");
    }

    @Test
    void namesFromMacOsAreComposed() throws IOException {
        Zipped zip = new Zipped().unflagged("UTF-8").add("Jose\u0301/Board.java", CODE);

        assertThat(read(zip).sources().get(0).path()).isEqualTo("Jos\u00E9/Board.java");
    }

    @Test
    void zipsMayBeNestedThreeDeepAndNoDeeper() throws IOException {
        byte[] one = new Zipped().add("Board.java", CODE).bytes();
        byte[] three = new Zipped()
                .add("b.zip", new Zipped().add("a.zip", one).bytes())
                .bytes();

        assertThat(intake.fromUpload("hw.zip", three).sources())
                .containsExactly(new Source("b.zip/a.zip/Board.java", CODE));
        assertThat(reason(read(new Zipped().add("c.zip", three)))).contains("3 deep");
    }

    @Test
    void aLargeInnerZipIsReadThroughAFileThatIsThenRemoved(@TempDir Path cache) throws IOException {
        byte[] video = new byte[3 << 20];
        new Random(1).nextBytes(video);
        byte[] inner =
                new Zipped().add("demo.mp4", video).add("Board.java", CODE).bytes();

        Submission read = new Intake(Homework.EXERCISE, null, new Cache(cache))
                .fromUpload("hw.zip", new Zipped().add("in.zip", inner).bytes());

        assertThat(read.sources()).containsExactly(new Source("in.zip/Board.java", CODE));
        assertThat(cache.resolve("scratch")).isEmptyDirectory();
    }

    @ParameterizedTest
    @ValueSource(strings = {"../Other.java", "src/../../Other.java", "..\\Other.java", "C:/Other.java"})
    void aZipThatLeavesItsFolderIsRefused(String path) throws IOException {
        assertThat(reason(read(new Zipped().add("Board.java", CODE).add(path, "class Other {}"))))
                .contains("outside its folder");
    }

    @Test
    void aZipWithALinkIsRefused() throws IOException {
        assertThat(reason(read(new Zipped().add("Board.java", CODE).link("Other.java", "Board.java"))))
                .contains("Other.java is a link");
    }

    @Test
    void aZipThatUnpacksToTooMuchIsRefusedUnread() throws IOException {
        assertThat(reason(read(new Zipped().add("Board.java", CODE).claiming("big.bin", 1L << 31))))
                .contains("1 GiB");
    }

    @Test
    void aZipWithTooManyEntriesIsRefused() throws IOException {
        Zipped zip = new Zipped();
        for (int entry = 0; entry <= 100_000; entry++) {
            zip.claiming(Integer.toString(entry), 0);
        }

        assertThat(reason(read(zip))).contains("100,000");
    }

    @Test
    void aZipWithAPasswordSaysSo() throws IOException {
        byte[] zip = new Zipped().add("Board.java", CODE).bytes();
        zip[new String(zip, ISO_8859_1).indexOf("PK\1\2") + 8] |= 1;

        assertThat(reason(intake.fromUpload("hw.zip", zip))).contains("password");
    }

    @Test
    void damageNeverThrowsAndNeverChangesTheCode() throws IOException {
        byte[] sound = new Zipped().add("Board.java", CODE).bytes();
        for (int at = 0; at < sound.length; at++) {
            byte[] flipped = sound.clone();
            flipped[at] ^= (byte) 0xA5;
            for (byte[] damaged : List.of(flipped, Arrays.copyOf(sound, at))) {
                Submission read = intake.fromUpload("hw.zip", damaged);

                assertThat(read.sources().size() + read.problems().size()).isOne();
                assertThat(read.sources()).allMatch(source -> source.text().equals(CODE));
            }
        }
    }

    private Submission read(Zipped zip) throws IOException {
        return intake.fromUpload("hw.zip", zip.bytes());
    }
}
