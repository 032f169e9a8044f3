package qilab.grader.feedback;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** One piece of plain text in both languages. It is never markup: renderers escape all of it. */
public record Text(String en, String zhTw) {
    public static final Text EMPTY = plain("");

    private static final Pattern PLACEHOLDER = Pattern.compile("\\{(\\d)}");

    /**
     * Fills {@code {0}} to {@code {9}} in both templates. An argument that is a {@code Text} gives its own
     * translation; any other is written by {@code toString}, whatever the locale, and is not searched again.
     */
    public static Text of(String en, String zhTw, Object... arguments) {
        return new Text(fill(en, Language.EN, arguments), fill(zhTw, Language.ZH_TW, arguments));
    }

    /** Text that reads the same in both languages: a name, a number, code. */
    public static Text plain(String text) {
        return new Text(text, text);
    }

    /** Lists items with each language's comma. */
    public static Text list(List<Text> items) {
        return new Text(
                items.stream().map(Text::en).collect(Collectors.joining(", ")),
                items.stream().map(Text::zhTw).collect(Collectors.joining("、")));
    }

    public String in(Language language) {
        return language == Language.EN ? en : zhTw;
    }

    /** This sentence followed by another. Either may be empty. */
    public Text then(Text next) {
        return new Text(en + (en.isEmpty() || next.en.isEmpty() ? "" : " ") + next.en, zhTw + next.zhTw);
    }

    @Override
    public String toString() {
        return en;
    }

    private static String fill(String template, Language language, Object[] arguments) {
        if (arguments.length == 0) {
            return template;
        }
        return PLACEHOLDER.matcher(template).replaceAll(match -> {
            int index = match.group(1).charAt(0) - '0';
            Object argument = index < arguments.length ? arguments[index] : match.group();
            return Matcher.quoteReplacement(
                    argument instanceof Text text ? text.in(language) : String.valueOf(argument));
        });
    }
}
