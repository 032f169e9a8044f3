package qilab.grader.similarity;

import static org.assertj.core.api.Assertions.assertThat;
import static qilab.grader.similarity.SampleAnswers.DISGUISED;
import static qilab.grader.similarity.SampleAnswers.HONEST;
import static qilab.grader.similarity.SampleAnswers.ORIGINAL;
import static qilab.grader.similarity.SampleAnswers.unlikeOthers;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import qilab.grader.feedback.Source;
import qilab.grader.feedback.Text;

class SimilaritySearchTest {
    private final List<ComparedWork> works = new ArrayList<>();
    private List<Source> base = List.of();

    @Test
    void namesLayoutCommentsAndTheOrderOfMembersHideNothing() {
        add("ann", ORIGINAL);
        add("bo", DISGUISED);
        add("cy", HONEST);

        assertThat(percent("ann", "bo")).isEqualTo(100);
        assertThat(percent("ann", "cy")).isLessThan(15);
    }

    @Test
    void theNamesAndOrderOfFilesHideNothing() {
        add("ann", ORIGINAL, unlikeOthers(1, 9));
        add("bo", unlikeOthers(1, 9), DISGUISED);

        assertThat(percent("ann", "bo")).isEqualTo(100);
    }

    @Test
    void codeThatDoesNotCompileIsStillCompared() {
        add("ann", ORIGINAL);
        add("bo", DISGUISED.replace("return Best;\n  }", "return Best").replace("int n;", "int n; String s = \"open"));

        assertThat(percent("ann", "bo")).isGreaterThan(70);
    }

    @Test
    void pastedSpacesHideNothingAndALostSemicolonLittle() {
        String prints = "int a = 1; a = a * a;\n" + "System.out.println(a % 3);\n".repeat(20);
        add("ann", ORIGINAL);
        add("bo", "\uFEFF" + ORIGINAL.replace("  ", "\u00A0\u3000"));
        add("cy", prints);
        add("di", prints.replace("a * a;", "a * a"));

        assertThat(percent("ann", "bo")).isEqualTo(100);
        assertThat(percent("cy", "di")).isGreaterThan(90);
    }

    @Test
    void anyScrapOfAProgramCanBeComparedAndIsShownAsItIs() {
        Random random = new Random(18);
        for (int round = 0; round < 100; round++) {
            int from = random.nextInt(ORIGINAL.length());
            String scrap = ORIGINAL.substring(from) + ORIGINAL.substring(random.nextInt(from + 1), from);
            works.clear();
            add("ann", scrap);
            add("bo", scrap);
            ClassSimilarity found = search();
            MarkedCode side = found.sideBySide(new SimilarPair(works.get(0), works.get(1), 0))
                    .sides()
                    .get(0);

            assertThat(side.files().get(0).lines())
                    .map(line ->
                            line.spans().stream().map(MarkedCode.Span::text).collect(Collectors.joining()))
                    .isEqualTo(scrap.lines().toList());
        }
    }

    @Test
    void theSkeletonAndGivenCodeCountForNothing() {
        base = List.of(new Source("Board.java", ORIGINAL));
        add("ann", ORIGINAL, unlikeOthers(1, 9));
        add("bo", DISGUISED, unlikeOthers(2, 9));
        add("cy", ORIGINAL);
        add("di", ORIGINAL);

        assertThat(search().pairs()).isEmpty();
        assertThat(notes()).contains("even a copy gets a low figure for similarity: 2.");
    }

    @ParameterizedTest
    @CsvSource({"5, 8, true", "9, 9, true", "9, 300, true", "10, 41, true", "10, 40, false", "12, 12, false"})
    void codeIsIgnoredOnlyIfTenStudentsAndAQuarterOfTheClassHaveIt(int ring, int students, boolean found) {
        addClass(students, student -> student < ring ? ORIGINAL : unlikeOthers(student, 9));

        assertThat(search().pairs()).hasSize(found ? ring * (ring - 1) / 2 : 0).allMatch(pair -> pair.percent() == 100);
    }

    @Test
    void aCopyStandsOutOfCommonCodeWhichCanAlsoBeCounted() {
        addClass(20, student -> ORIGINAL + unlikeOthers(Math.max(student, 1), 9));

        assertThat(search().pairs()).singleElement().matches(pair -> pair.percent() == 100);
        assertThat(SimilaritySearch.run(works, base, false).pairs()).hasSize(190);
    }

    @Test
    void aShortAnswerThatManyFoundRanksBelowARareOneAndIsSaidToTellLittle() {
        addClass(200, student -> unlikeOthers(student < 40 ? 0 : Math.max(student, 41), 5));

        assertThat(percent("s40", "s41")).isEqualTo(100);
        assertThat(percent("s0", "s1")).isBetween(1, 50);
        assertThat(search().listed().get(0).evidence().en()).isEqualTo("matching lines: 5, too few to tell much");
    }

    @Test
    void ofTwoEqualFiguresTheOneOnMoreCodeComesFirst() {
        addClass(4, student -> unlikeOthers(student / 2, student < 2 ? 5 : 50));

        assertThat(search().pairs()).map(pair -> pair.names().en()).containsExactly("s2 and s3", "s0 and s1");
    }

    @Test
    void oneLargeRingDoesNotPushAPairOffTheList() {
        addClass(9, student -> ORIGINAL);
        add("x", HONEST);
        add("y", HONEST + unlikeOthers(1, 2));

        assertThat(search().listed())
                .anyMatch(listed -> listed.pair().names().en().equals("x and y"));
    }

    @Test
    void earlierStudentsPairOnlyWithOtherPeopleOfThisClass() {
        add("ann", ORIGINAL);
        for (String owner : List.of("ann", "bo", "cy")) {
            works.add(new ComparedWork("2025/" + owner, owner, true, () -> files(DISGUISED)));
        }

        assertThat(search().pairs())
                .map(pair -> pair.names().en())
                .containsExactly("ann and 2025/bo", "ann and 2025/cy");
    }

    @Test
    void theOrderOfTheClassChangesNothing() throws IOException {
        addClass(150, student -> unlikeOthers(student % 7, 4) + unlikeOthers(10 + student % 31, 4));
        String first = search().csv();
        Collections.shuffle(works, new Random(1));

        assertThat(search().csv()).hasSizeGreaterThan(1000).isEqualTo(first);
    }

    @Test
    void aNameIsNoFormulaInTheTable() throws IOException {
        add("=1+1", ORIGINAL);
        add("Lee, Ann", ORIGINAL);

        assertThat(search().csv()).isEqualTo("\uFEFFfirst,second,similarity\r\n'=1+1,\"Lee, Ann\",1.000\r\n");
    }

    @Test
    void threeThousandOfTheSameGiveTenPairsEachAtMost() {
        addClass(3000, student -> unlikeOthers(1, 5));

        assertThat(notes()).contains("low figure for similarity: 3000.", "--count-common");
        assertThat(SimilaritySearch.run(works, base, false).pairs()).hasSizeBetween(3000, 30_000);
    }

    @Test
    void tooMuchCodeIsSampledAndTheCopyIsStillFound() {
        addClass(30, student -> unlikeOthers(Math.max(student, 1), 100));

        ClassSimilarity found = SimilaritySearch.run(works, base, true, 4000);

        assertThat(found.pairs()).singleElement().matches(pair -> pair.percent() == 100);
        assertThat(found.notes()).map(Text::en).anyMatch(note -> note.contains("one piece in 8"));
    }

    @Test
    void hugeRepetitiveCodeIsCutShortAndSaidToBe() {
        String huge = "class A { void f() {\n" + "a = a + 1;\n".repeat(20_000);
        add("ann", huge, huge);
        add("bo", huge, "{".repeat(200_000));

        assertThat(notes()).contains("Only the first 50000 tokens were compared of: ann, bo.");
        assertThat(percent("ann", "bo")).isEqualTo(100);
        assertThat(firstPair().text()).contains("The rest is too long to show.");
    }

    @Test
    void theViewMarksWhatBothHaveWithTheSameNumbersAndLeavesTheRest() {
        base = List.of(new Source("Given.java", unlikeOthers(7, 3)));
        add("<i>ann</i>", ORIGINAL, unlikeOthers(7, 3), unlikeOthers(1, 3));
        add("bo", DISGUISED, unlikeOthers(7, 3));

        Document page = firstPair();

        assertThat(page.select("h1").text()).isEqualTo("<i>ann</i> and bo");
        assertThat(page.select("i, b")).isEmpty();
        assertThat(page.select("mark").text())
                .contains("\"<b>best</b> is \"", "cells.add(new Cell(", "all.add(new Square(")
                .doesNotContain("* a +", "import", "none yet");
        assertThat(page.select("pre a")).isNotEmpty().allSatisfy(link -> {
            Element match = page.expectFirst(link.attr("href"));
            assertThat(match.attr("href")).isEqualTo("#" + link.id());
        });
        assertThat(page.text()).contains("no proof of copying", "ten-line shuffle");
    }

    @Test
    void anIgnoredIdiomLeavesNoHoleInAPassage() {
        String idiom = "Math.max(a, Math.abs(a) + 1)";
        base = List.of(new Source("Given.java", "class Given { int f(int a) { return " + idiom + "; } }"));
        String line = "a = 17 * a - 4 * " + idiom + " % 19 + a / 23;";
        addClass(2, student -> "class A { void f(int a) {\n" + line + "\n} }");

        assertThat(firstPair().select("mark").eachText()).containsExactly(line, line);
    }

    private Document firstPair() {
        ClassSimilarity found = search();
        return Jsoup.parse(SimilarityHtml.page(found.sideBySide(found.pairs().get(0)), "", Locale.ENGLISH));
    }

    private void add(String name, String... texts) {
        works.add(new ComparedWork(name, name, false, () -> files(texts)));
    }

    private void addClass(int students, IntFunction<String> code) {
        IntStream.range(0, students).forEach(student -> add("s" + student, code.apply(student)));
    }

    private static List<Source> files(String... texts) {
        return IntStream.range(0, texts.length)
                .mapToObj(file -> new Source("F" + file + ".java", texts[file]))
                .toList();
    }

    private ClassSimilarity search() {
        return SimilaritySearch.run(works, base, true);
    }

    private String notes() {
        return search().notes().stream().map(Text::en).collect(Collectors.joining(" "));
    }

    private int percent(String first, String second) {
        return search().pairs().stream()
                .filter(pair -> pair.names().en().equals(first + " and " + second))
                .mapToInt(SimilarPair::percent)
                .sum();
    }
}
