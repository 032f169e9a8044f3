package qilab.grader.report.html;

import static org.assertj.core.api.Assertions.assertThat;

import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;

class CharacterGridTest {
    @Test
    void boxCharactersAreWideWhereOneDashSpansAChineseCharacter() {
        assertThat(grid("┌─┬─┐\n│炮│卒│\n└─┴─┘").select(".w1")).isEmpty();
    }

    @Test
    void boxCharactersAreNarrowWhereTwoDashesSpanAChineseCharacter() {
        assertThat(grid("┌──┬──┐\n│炮│卒│\n└──┴──┘").select(".w2").eachText()).containsExactly("炮", "卒");
    }

    @Test
    void boxCharactersAreNarrowAroundLatinLettersEvenUnderAChineseHeading() {
        assertThat(grid("棋\n╔═╦═╗\n║a║b║\n╚═╩═╝").select(".w2").eachText()).containsExactly("棋");
    }

    @Test
    void aCornerHasTheTwoStrokesOfItsCharacter() {
        assertThat(grid("┘").expectFirst("span").classNames()).containsExactlyInAnyOrder("w1", "u", "l");
    }

    @Test
    void aTabReachesTheNextStopCountingChineseTwice() {
        assertThat(grid("炮a\tb").wholeText()).isEqualTo("炮a     b");
    }

    @Test
    void controlCharactersAreSpeltOutButAFullWidthSpaceIsLayout() {
        assertThat(grid("\u001B[2J\u202E\u3000x\r\ny").wholeText()).isEqualTo("⟨ESC⟩[2J⟨U+202E⟩\u3000x\ny");
    }

    @Test
    void anAccentSharesTheCellOfItsLetter() {
        assertThat(grid("e\u0301").select("span")).hasSize(1);
    }

    private static Element grid(String text) {
        return Jsoup.parse("<pre>" + CharacterGrid.html(text) + "</pre>").expectFirst("pre");
    }
}
