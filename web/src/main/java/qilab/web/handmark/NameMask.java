package qilab.web.handmark;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.TextNode;
import qilab.web.account.Account;

/** Blots out a student's name, id and email wherever they wrote them. It never changes the number of lines. */
final class NameMask {
    static final NameMask NONE = new NameMask(List.of());

    private static final String BLOT = "▒▒▒";
    private static final String BETWEEN_WORDS = "[ _.,-]{0,3}";

    private final List<Pattern> patterns;

    private NameMask(List<Pattern> patterns) {
        this.patterns = patterns;
    }

    static NameMask of(Account student) {
        List<String> words = List.of(student.name().strip().split("[\\s,-]+", -1));
        List<String> surnameFirst = new ArrayList<>(words);
        Collections.rotate(surnameFirst, 1);
        List<String> surnameLast = new ArrayList<>(words);
        Collections.rotate(surnameLast, -1);
        List<String> chineseGivenName = List.of(student.name().replaceFirst("^\\p{IsHan}(\\p{IsHan}{2,})$", "$1"));
        return new NameMask(Stream.of(
                        List.of(student.email()),
                        words,
                        surnameFirst,
                        surnameLast,
                        chineseGivenName,
                        List.of(student.login()))
                .filter(parts -> String.join("", parts).length() > 1)
                .distinct()
                .map(NameMask::pattern)
                .toList());
    }

    String text(String text) {
        String masked = text;
        for (Pattern pattern : patterns) {
            masked = pattern.matcher(masked).replaceAll(BLOT);
        }
        return masked;
    }

    String html(String fragment) {
        if (patterns.isEmpty()) {
            return fragment;
        }
        Document page = Jsoup.parseBodyFragment(fragment);
        page.outputSettings().prettyPrint(false);
        page.nodeStream(TextNode.class).forEach(node -> node.text(text(node.getWholeText())));
        for (String attribute : List.of("data-file", "title", "aria-label")) {
            page.getElementsByAttribute(attribute)
                    .forEach(element -> element.attr(attribute, text(element.attr(attribute))));
        }
        return page.body().html();
    }

    /** A single word of letters or a number is not blotted out inside a longer one: "Ann" leaves "cannot" alone. */
    private static Pattern pattern(List<String> parts) {
        String anyCase = parts.stream().map(Pattern::quote).collect(Collectors.joining(BETWEEN_WORDS, "(?iu:", ")"));
        if (parts.size() == 1 && parts.get(0).matches("[A-Za-z]+")) {
            return Pattern.compile("(?:(?<![A-Za-z])|(?<=[a-z])(?=[A-Z]))" + anyCase + "(?![a-z])");
        }
        return Pattern.compile(parts.get(0).matches("\\d+") ? "(?<!\\d)" + anyCase + "(?!\\d)" : anyCase);
    }
}
