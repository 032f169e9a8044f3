package qilab.grader.feedback;

import java.util.Locale;
import java.util.Optional;

/** A language that students read. */
public enum Language {
    EN("en"),
    ZH_TW("zh-TW");

    private final String tag;

    Language(String tag) {
        this.tag = tag;
    }

    /** The BCP 47 tag, as {@code --lang} and HTML spell it. */
    public String tag() {
        return tag;
    }

    /** Reads a tag or a locale name, such as {@code en-GB} or {@code zh_TW.UTF-8}. Any Chinese gives Traditional. */
    public static Optional<Language> of(String tag) {
        return switch (tag.strip().toLowerCase(Locale.ROOT).split("[-_.]", 2)[0]) {
            case "en" -> Optional.of(EN);
            case "zh" -> Optional.of(ZH_TW);
            default -> Optional.empty();
        };
    }
}
