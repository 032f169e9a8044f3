package qilab.web.account;

import io.javalin.http.Context;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import qilab.grader.feedback.Text;
import qilab.grader.feedback.Visible;
import qilab.grader.table.Table;
import qilab.web.http.RequestBodies;

/**
 * What a roster says of somebody. Whatever it does not say is empty.
 *
 * @param login a student's id, or a user name for staff
 */
public record Person(String login, String name, String email, String section) {
    private static final Pattern LOGIN = Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{N}@._+'-]{0,99}");
    private static final Pattern INVISIBLE = Pattern.compile("[\\p{Cf}&&[^\\u200C\\u200D]]");
    private static final int LONGEST = 200;

    /** Each part on one line. A name and a section keep their characters, full-width ones too. */
    public static Person typed(String login, String name, String email, String section) {
        return new Person(tidy(login), spaced(name), tidy(email), spaced(section));
    }

    /** From a form whose fields are named as the parts are. */
    public static Person in(Context ctx) {
        return typed(
                RequestBodies.field(ctx, "login"),
                RequestBodies.field(ctx, "name"),
                RequestBodies.field(ctx, "email"),
                RequestBodies.field(ctx, "section"));
    }

    /** A login as it is compared, so that neither its case nor a full-width keyboard matters. */
    public static String key(String login) {
        return tidy(login).toLowerCase(Locale.ROOT);
    }

    /** Why this cannot be an account, if so. */
    public Optional<Text> fault() {
        if (login.isEmpty()) {
            return Optional.of(Text.tr("The id is missing."));
        } else if (!LOGIN.matcher(login).matches()) {
            return Optional.of(Text.tr(
                    "\"{0}\" cannot be an id: use up to 100 letters, digits and @ . _ + -, starting with a letter or a digit.",
                    Visible.shortened(login, 40)));
        } else if (name.isEmpty()) {
            return Optional.of(Text.tr("{0} has no name.", login));
        } else if (Stream.of(name, email, section).anyMatch(part -> part.length() > LONGEST)) {
            return Optional.of(
                    Text.tr("The name, email or section of {0} is longer than {1} characters.", login, LONGEST));
        }
        return Optional.empty();
    }

    /** With the same email and section. */
    public Person as(String otherLogin, String otherName) {
        return new Person(otherLogin, otherName, email, section);
    }

    /** What to say when somebody else has this login. */
    public Text taken() {
        return Text.tr("Somebody already has the id {0}.", login);
    }

    /** For the terminal and the audit log. */
    public String oneLine() {
        return Stream.of(login, name, email, section)
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(", "));
    }

    private static String tidy(String text) {
        return spaced(Table.clean(text));
    }

    /** Of the invisible characters only the two joiners stay, which some scripts need. */
    private static String spaced(String text) {
        return Visible.singleSpaced(INVISIBLE.matcher(text).replaceAll(""));
    }
}
