package qilab.web.similarity;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import qilab.grader.batch.SourceExport;
import qilab.grader.course.Exercise;
import qilab.grader.feedback.Text;
import qilab.grader.similarity.ComparedWork;
import qilab.grader.similarity.SimilarPair;
import qilab.grader.similarity.SimilarityHtml;
import qilab.web.account.Membership;
import qilab.web.account.ServerAccountStore;
import qilab.web.http.Download;
import qilab.web.http.Link;
import qilab.web.http.PageRenderer;
import qilab.web.http.RefusedRequest;
import qilab.web.http.Role;
import qilab.web.http.RouteAccess;
import qilab.web.http.Router;
import qilab.web.http.Routes;
import qilab.web.http.SchoolClass;
import qilab.web.http.Visitor;
import qilab.web.similarity.SimilaritySearches.Answer;
import qilab.web.submission.OfferedExercises;

/**
 * The list of similar pairs, which the class page loads from here, and each pair side by side.
 *
 * @param classes the code of any class by its id. Only classes in which the visitor is staff are asked for
 */
public record SimilarityPages(
        OfferedExercises exercises,
        ServerAccountStore accounts,
        Function<String, ClassCode> classes,
        SimilaritySearches searches,
        PageRenderer pages)
        implements Routes {
    private static final String PATH = "/similarity";
    private static final Text WITHHELD =
            Text.tr("Names are hidden while this exercise is marked, so only instructors see the similar pairs.");

    @Override
    public void addTo(Router routes) {
        routes.get(Link.STAFF_EXERCISE.route() + PATH, this::list, RouteAccess.STAFF);
        routes.get(Link.STAFF_EXERCISE.route() + PATH + "/pair", this::pair, RouteAccess.STAFF);
        routes.get(Link.STAFF_EXERCISE.route() + PATH + ".csv", this::table, RouteAccess.STAFF);
    }

    private void list(Context ctx) throws InterruptedException {
        Choice choice = choice(ctx);
        if (isWithheld(ctx, choice)) {
            showList(ctx.status(HttpStatus.FORBIDDEN), choice, Map.of("withheld", WITHHELD));
            return;
        }
        Optional<Answer> answer = ask(ctx, choice);
        Map<String, Object> model = new HashMap<>();
        answer.ifPresent(known -> {
            model.put("outdated", !known.current());
            model.put(
                    "pairs",
                    SimilarityHtml.list(
                            known.found(),
                            (pair, place) -> choice.path(ctx, "/pair") + "&" + query(pair),
                            pages.language(ctx)));
        });
        showList(ctx, choice, model);
    }

    private void pair(Context ctx) throws InterruptedException {
        Choice choice = choice(ctx);
        Answer answer = ask(ctx, choice).orElse(null);
        if (answer == null) {
            showList(ctx, choice, Map.of());
            return;
        }
        SimilarPair pair = answer.found().pairs().stream()
                .filter(one -> key(one.first()).equals(ctx.queryParam("first"))
                        && key(one.second()).equals(ctx.queryParam("second")))
                .findFirst()
                .orElseThrow(() -> new RefusedRequest(
                        HttpStatus.NOT_FOUND,
                        Text.tr("These two are not among the similar pairs. One of them may have handed in again.")));
        pages.render(
                ctx,
                "similarity/pair",
                Map.of(
                        "exercise",
                        choice.exercise,
                        "back",
                        choice.path(ctx, ""),
                        "outdated",
                        !answer.current(),
                        "pair",
                        pair,
                        "view",
                        SimilarityHtml.fragment(answer.found().sideBySide(pair), pages.language(ctx))));
    }

    private void table(Context ctx) throws InterruptedException, IOException {
        Choice choice = choice(ctx);
        Answer answer = ask(ctx, choice).orElse(null);
        if (answer == null) {
            showList(ctx, choice, Map.of());
        } else {
            Download.named(ctx, choice.exercise.id() + "-similarity.csv")
                    .contentType("text/csv; charset=utf-8")
                    .result(answer.found().csv().getBytes(UTF_8));
        }
    }

    /** Without pairs, it says that the search is under way and has the browser ask again. */
    private void showList(Context ctx, Choice choice, Map<String, Object> result) {
        if (result.isEmpty()) {
            ctx.status(HttpStatus.ACCEPTED).header("Refresh", "3");
        }
        Map<String, Object> model = new HashMap<>(result);
        model.putAll(Map.of(
                "exercise", choice.exercise,
                "others", otherClasses(ctx),
                "earlier", choice.earlierName(),
                "countCommon", choice.countCommon,
                "table", choice.path(ctx, ".csv")));
        pages.render(ctx, "similarity/list", model);
    }

    private Optional<Answer> ask(Context ctx, Choice choice) throws InterruptedException {
        if (isWithheld(ctx, choice)) {
            throw new RefusedRequest(HttpStatus.FORBIDDEN, WITHHELD);
        }
        String own = SchoolClass.of(ctx).id();
        String exercise = choice.exercise.id();
        List<ComparedWork> works = new ArrayList<>(classes.apply(own).of(exercise, ""));
        choice.earlier.ifPresent(other -> works.addAll(classes.apply(other.id()).of(exercise, other.name())));
        return searches.ask(
                new SimilaritySearches.Topic(own, exercise, choice.earlierName(), choice.countCommon),
                new SimilaritySearches.Input(works, SourceExport.baseCode(choice.exercise)));
    }

    /** The pairs put names beside code, which would undo anonymous marking in either class while that is open. */
    private boolean isWithheld(Context ctx, Choice choice) {
        Set<String> instructed = accounts.classesOf(Visitor.of(ctx).account()).stream()
                .filter(membership -> membership.role() == Role.INSTRUCTOR)
                .map(membership -> membership.schoolClass().id())
                .collect(Collectors.toSet());
        return Stream.concat(Stream.of(SchoolClass.of(ctx)), choice.earlier.stream())
                .filter(one -> !one.archived() && !instructed.contains(one.id()))
                .anyMatch(one -> classes.apply(one.id()).hidesNames(choice.exercise.id()));
    }

    private Choice choice(Context ctx) {
        Exercise exercise = exercises.of(ctx);
        if (!exercise.similarity()) {
            throw RefusedRequest.notFound();
        }
        String wanted = Objects.requireNonNullElse(ctx.queryParam("earlier"), "");
        Optional<SchoolClass> earlier = otherClasses(ctx).stream()
                .filter(one -> one.name().equals(wanted))
                .findFirst();
        if (earlier.isEmpty() && !wanted.isEmpty()) {
            throw RefusedRequest.notFound();
        }
        return new Choice(exercise, earlier, "count".equals(ctx.queryParam("common")));
    }

    /** Those whose students' code the visitor may read anyway. */
    private List<SchoolClass> otherClasses(Context ctx) {
        return accounts.classesOf(Visitor.of(ctx).account()).stream()
                .filter(membership -> membership.role().isStaff())
                .map(Membership::schoolClass)
                .filter(one -> !one.id().equals(SchoolClass.of(ctx).id()))
                .toList();
    }

    private static String query(SimilarPair pair) {
        return "first=" + key(pair.first()) + "&second=" + key(pair.second());
    }

    private static String key(ComparedWork work) {
        return (work.earlier() ? "earlier-" : "") + work.owner();
    }

    private record Choice(Exercise exercise, Optional<SchoolClass> earlier, boolean countCommon) {
        String earlierName() {
            return earlier.map(SchoolClass::name).orElse("");
        }

        String path(Context ctx, String end) {
            return Link.STAFF_EXERCISE.path(ctx, exercise.id()) + PATH + end + "?earlier="
                    + URLEncoder.encode(earlierName(), UTF_8) + (countCommon ? "&common=count" : "");
        }
    }
}
