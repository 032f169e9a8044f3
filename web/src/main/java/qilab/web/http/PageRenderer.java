package qilab.web.http;

import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import qilab.grader.report.html.Templates;
import qilab.grader.translation.Catalogues;

/** Renders the templates under {@code qilab/web/} in the visitor's language, with what the layout needs. */
public final class PageRenderer {
    private static final Templates TEMPLATES = new Templates(
            "qilab/web/", "roster/", "study/", "gradebook/", "classes/", "lti/", "similarity/", "handmark/");
    private final Locale fallback;

    /** @param fallback for a request that asks for none of our languages */
    public PageRenderer(Locale fallback) {
        this.fallback = fallback;
    }

    /** Whether a script is asking, be it the user's own or the one in our page. */
    public static boolean wantsJson(Context ctx) {
        return ctx.path().startsWith(Link.API.at(Link.classRoot(ctx)) + "/")
                || ctx.path().equals(Link.READY.route())
                || Objects.requireNonNullElse(ctx.header("Accept"), "").startsWith("application/json");
    }

    public Locale language(Context ctx) {
        return Preferences.language(ctx).orElse(fallback);
    }

    /**
     * Answers with a whole page. The links that switch language and theme start with {@code here}, which a page that
     * answers a POST should put into its model.
     */
    public void render(Context ctx, String template, Map<String, ?> model) {
        Preferences.remember(ctx);
        Map<String, Object> all = new HashMap<>();
        all.put("here", ctx.method().equals(HandlerType.GET) ? otherParameters(ctx) : Link.COURSE.path(ctx) + "?");
        all.put("languages", Catalogues.languages());
        all.put("theme", Preferences.theme(ctx));
        all.put("themes", Preferences.THEMES);
        Visitor.in(ctx).ifPresent(visitor -> all.put("visitor", visitor));
        SchoolClass.in(ctx)
                .filter(any -> Visitor.in(ctx).filter(Visitor::isMember).isPresent())
                .ifPresent(own -> all.put("schoolClass", own));
        all.putAll(model);
        ctx.contentType("text/html; charset=utf-8").result(fragment(ctx, template, all));
    }

    /** A piece of a page. */
    public String fragment(Context ctx, String template, Map<String, ?> model) {
        Map<String, Object> all = new HashMap<>(model);
        all.put("links", new Link.InTemplate(ctx));
        return TEMPLATES.render(template, language(ctx), all);
    }

    private static String otherParameters(Context ctx) {
        return Arrays.stream(Objects.requireNonNullElse(ctx.queryString(), "").split("&"))
                .filter(pair -> !pair.isEmpty() && !pair.startsWith("lang=") && !pair.startsWith("theme="))
                .map(pair -> pair + "&")
                .collect(Collectors.joining("", "?", ""));
    }
}
