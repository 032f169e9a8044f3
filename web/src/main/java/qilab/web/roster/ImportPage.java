package qilab.web.roster;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.util.Base64;
import java.util.Map;
import qilab.grader.feedback.Text;
import qilab.grader.feedback.UsageException;
import qilab.web.http.Access;
import qilab.web.http.Bodies;
import qilab.web.http.Pages;
import qilab.web.http.Refusal;
import qilab.web.http.Routes;
import qilab.web.http.Visitor;

/** Imports a roster in two steps. The preview's form carries the students, so nothing is stored in between. */
public record ImportPage(RosterStore store, Pages pages) implements Routes {
    private static final String PATH = "/staff/roster";

    @Override
    public void addTo(RoutesConfig routes) {
        routes.get(PATH, ctx -> ask(ctx, Text.EMPTY), Access.INSTRUCTOR);
        routes.post(PATH, this::preview, Access.INSTRUCTOR);
        routes.post(PATH + "/apply", this::apply, Access.INSTRUCTOR);
    }

    private void ask(Context ctx, Text fault) {
        pages.render(ctx, "roster/import", Map.of("fault", fault, "here", PATH + "?"));
    }

    private void preview(Context ctx) throws IOException {
        try {
            Bodies.Upload file = Bodies.upload(ctx, "file")
                    .orElseThrow(() -> new UsageException(Text.of("Choose a file first.", "請先選擇檔案。")));
            Roster roster = RosterReader.read(file.name(), file.content(), null);
            String carried = Base64.getUrlEncoder().encodeToString(roster.plain());
            pages.render(
                    ctx,
                    "roster/preview",
                    Map.of("plan", store.preview(roster), "students", carried, "here", PATH + "?"));
        } catch (UsageException mistake) {
            ask(ctx.status(HttpStatus.BAD_REQUEST), mistake.text());
        }
    }

    private void apply(Context ctx) {
        store.apply(Visitor.of(ctx).account(), carried(ctx));
        ctx.redirect(PeoplePage.PATH, HttpStatus.SEE_OTHER);
    }

    private static Roster carried(Context ctx) {
        try {
            return RosterReader.read("students", Base64.getUrlDecoder().decode(Bodies.field(ctx, "students")), null);
        } catch (IllegalArgumentException | UsageException e) {
            throw Refusal.badField("students");
        }
    }
}
