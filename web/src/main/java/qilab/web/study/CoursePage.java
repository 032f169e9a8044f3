package qilab.web.study;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.util.List;
import java.util.Map;
import qilab.grader.feedback.Text;
import qilab.web.draft.DraftStore;
import qilab.web.http.Access;
import qilab.web.http.Pages;
import qilab.web.http.Routes;
import qilab.web.http.Visitor;
import qilab.web.submission.Exercises;
import qilab.web.submission.SubmissionStore;

/**
 * The front page.
 *
 * @param warnings what the person who runs the site should know about how it confines programs
 */
public record CoursePage(
        Exercises exercises, DraftStore drafts, SubmissionStore submissions, Pages pages, List<Text> warnings)
        implements Routes {
    @Override
    public void addTo(RoutesConfig routes) {
        routes.get("/", this::show, Access.LEARNER);
    }

    Progress progress(String account) {
        return progress(account, exercises.all());
    }

    private Progress progress(String account, Exercises.Catalogue catalogue) {
        return Progress.of(catalogue.exercises(), submissions.best(account), drafts.started(account));
    }

    private void show(Context ctx) {
        Exercises.Catalogue catalogue = exercises.all();
        Progress progress = progress(Visitor.of(ctx).account(), catalogue);
        pages.render(
                ctx,
                "study/course",
                Map.of("progress", progress, "mistakes", catalogue.mistakes(), "warnings", warnings));
    }
}
