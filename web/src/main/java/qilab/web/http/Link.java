package qilab.web.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.javalin.http.Context;
import java.net.URLEncoder;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The site's paths. Every route, link and redirect starts with one of these, and may add a last part of its own. Those
 * before {@link #CLASSES} belong to a class, and lead to the class that the request is in.
 */
public enum Link {
    COURSE("/"),
    EXERCISE("/exercises/{id}"),
    API("/api"),
    API_EXERCISE("/api/exercises/{id}"),
    API_SUBMISSION("/api/submissions/{id}"),
    GRADEBOOK("/staff/gradebook"),
    STAFF_EXERCISE("/staff/exercises/{id}"),
    STUDENT_WORK("/staff/exercises/{id}/students/{account}"),
    MARKING("/staff/exercises/{id}/marking"),
    MARKING_WORK("/staff/exercises/{id}/marking/work/{work}"),
    OWN_MARKING("/exercises/{id}/marking"),
    SCHEDULE("/staff/schedule"),
    TIME_ZONE("/staff/time-zone"),
    AUDIT("/staff/audit"),
    PEOPLE("/staff/people"),
    PERSON("/staff/people/{account}"),
    NEW_PERSON("/staff/new-person"),
    ROSTER("/staff/roster"),
    SIGN_IN_SLIPS("/staff/links"),
    ACCOUNT("/account"),
    SETUP("/setup/{secret}"),
    CLASS_SETTINGS("/staff/class"),
    CLASS_LMS("/staff/lms"),
    LMS_PICKER("/staff/lms/pick/{secret}"),
    CLASSES("/classes"),
    CLASS("/classes/{class}"),
    ADMIN("/admin"),
    ADMIN_ACCOUNT("/admin/accounts/{account}"),
    ADMIN_LMS("/admin/lms"),
    LTI_LOGIN("/lti/login"),
    LTI_LAUNCH("/lti/launch"),
    LTI_KEYS("/lti/keys"),
    LTI_REGISTER("/lti/register/{secret}"),
    LTI_FRAME("/lti/frame/{secret}"),
    LTI_ARRIVAL("/lti/arrival/{secret}"),
    SIGN_IN("/sign-in"),
    SIGN_OUT("/sign-out"),
    SIGN_ON("/sign-on"),
    SIGN_ON_CALLBACK("/sign-on/callback"),
    SIGN_ON_CONFIRM("/sign-on/confirm"),
    ACCOUNT_SIGN_ON("/account/sign-on"),
    ADMIN_SIGN_ON("/admin/sign-on"),
    WELCOME("/welcome/{secret}"),
    ASSET("/assets/{name}"),
    HEALTH("/health"),
    READY("/ready"),
    METRICS("/metrics");

    private static final Pattern IN_CLASS = Pattern.compile("/classes/([^/]+)");

    private final String route;

    Link(String route) {
        this.route = route;
    }

    /** With its parameters in braces. */
    public String route() {
        return route;
    }

    /** For an answer to this request. */
    public String path(Context ctx, String... parameters) {
        boolean inClass = compareTo(CLASSES) < 0
                && SchoolClass.in(ctx).isPresent()
                && Visitor.in(ctx).map(Visitor::isMember).orElse(true);
        return at(
                inClass && className(ctx).isPresent()
                        ? CLASS.at("", SchoolClass.of(ctx).name())
                        : "",
                parameters);
    }

    /** The start of the request's path that names a class; empty if it names none. */
    static String classRoot(Context ctx) {
        return className(ctx).map(name -> CLASSES.route + "/" + name).orElse("");
    }

    static Optional<String> className(Context ctx) {
        Matcher path = IN_CLASS.matcher(ctx.path());
        return path.lookingAt() ? Optional.of(path.group(1)) : Optional.empty();
    }

    /** @param site where the site is, with no last slash */
    public String at(String site, String... parameters) {
        String path = route;
        for (String value : parameters) {
            path = path.replaceFirst("\\{\\w+}", URLEncoder.encode(value, UTF_8).replace("+", "%20"));
        }
        return site + path;
    }

    /** What a template knows as {@code links}. */
    public record InTemplate(Context ctx) {
        public String to(String name) {
            return valueOf(name).path(ctx);
        }

        public String to(String name, String parameter) {
            return valueOf(name).path(ctx, parameter);
        }
    }
}
