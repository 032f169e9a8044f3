package qilab.web.classes;

import java.text.Normalizer;
import java.util.Optional;
import java.util.regex.Pattern;
import qilab.grader.feedback.Text;
import qilab.grader.feedback.Visible;
import qilab.web.http.FormFields;

/**
 * A class that is yet to be made.
 *
 * @param course a folder, or empty for the built-in course. The site must take it from {@link ClassStore#courses}
 */
public record NewClass(String name, String title, String course) {
    private static final int LONGEST_TITLE = 100;

    private static final Pattern NAME = Pattern.compile("[A-Za-z0-9][A-Za-z0-9._-]{0,59}");

    public static NewClass typed(String name, String title, String course) {
        return new NewClass(
                Normalizer.normalize(name, Normalizer.Form.NFKC).strip(), Visible.singleSpaced(title), course);
    }

    static boolean isName(String name) {
        return NAME.matcher(name).matches();
    }

    /** Why there can be no such class, if so. */
    public Optional<Text> fault() {
        if (!isName(name)) {
            return Optional.of(Text.tr(
                    "\"{0}\" cannot be a class's name, which is part of its address: use up to 60 English letters, digits and . _ -, starting with a letter or a digit.",
                    Visible.shortened(name, 60)));
        } else if (title.length() > LONGEST_TITLE) {
            return Optional.of(Text.tr("A class's title has at most {0} characters.", LONGEST_TITLE));
        }
        return Optional.empty();
    }

    /** @throws RefusedRequest 400, with the {@link #fault} */
    public NewClass orMistake() {
        fault().ifPresent(fault -> {
            throw FormFields.mistake(fault);
        });
        return this;
    }

    public Text taken() {
        return Text.tr("There is already a class {0}.", name);
    }
}
