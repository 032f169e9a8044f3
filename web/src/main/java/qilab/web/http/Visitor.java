package qilab.web.http;

import io.javalin.http.Context;
import java.util.Objects;

/**
 * Who a request comes from.
 *
 * @param formToken a secret that our own forms carry and another site's cannot
 */
public record Visitor(String account, String formToken) {
    private static final String ATTRIBUTE = Visitor.class.getName();

    /** Known in every route but those that are open to {@link Access#ANYONE}. */
    public static Visitor of(Context ctx) {
        return Objects.requireNonNull(ctx.attribute(ATTRIBUTE), "This route has no visitor");
    }

    void attachTo(Context ctx) {
        ctx.attribute(ATTRIBUTE, this);
    }
}
