package qilab.grader.similarity;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import qilab.grader.report.html.HtmlReport;
import qilab.grader.report.html.Templates;

/** The list of pairs and the view of one, for the site and for a folder of results alike. */
public final class SimilarityHtml {
    private static final Templates TEMPLATES = new Templates("qilab/grader/similarity/");

    private SimilarityHtml() {}

    /** It needs {@link HtmlReport#stylesheet} before it. */
    public static String stylesheet() {
        return TEMPLATES.file("similarity.css");
    }

    /** @param link the address of a pair's view, from the pair and its place in the list */
    public static String list(ClassSimilarity found, BiFunction<SimilarPair, Integer, String> link, Locale language) {
        List<String> links = IntStream.range(0, found.listed().size())
                .mapToObj(place -> link.apply(found.listed().get(place).pair(), place))
                .toList();
        return TEMPLATES.render(
                "list", language, Map.of("found", found, "links", links, "caution", ClassSimilarity.caution()));
    }

    /** A piece of a page, with its heading. */
    public static String fragment(SideBySide view, Locale language) {
        return TEMPLATES.render("pair", language, Map.of("view", view, "caution", ClassSimilarity.caution()));
    }

    /** A whole page that loads nothing and runs nothing. */
    public static String page(SideBySide view, String linkToList, Locale language) {
        return TEMPLATES.render(
                "page",
                language,
                Map.of(
                        "names",
                        view.summary().pair().names(),
                        "back",
                        linkToList,
                        "pair",
                        fragment(view, language),
                        "stylesheet",
                        HtmlReport.stylesheet() + stylesheet()));
    }
}
