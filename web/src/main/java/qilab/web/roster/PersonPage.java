package qilab.web.roster;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import qilab.grader.feedback.Text;
import qilab.web.account.Account;
import qilab.web.account.Person;
import qilab.web.http.Access;
import qilab.web.http.Bodies;
import qilab.web.http.Caller;
import qilab.web.http.Pages;
import qilab.web.http.Refusal;
import qilab.web.http.Role;
import qilab.web.http.Routes;
import qilab.web.http.Visitor;

/** One person. Instructors add and change people; an assistant may only give a student a new link. */
public record PersonPage(RosterStore roster, Pages pages) implements Routes {
    private static final List<Role> ROLES = List.of(Role.STUDENT, Role.ASSISTANT, Role.INSTRUCTOR);
    private static final String NEW = "/staff/new-person";
    private static final String ONE = PeoplePage.PATH + "/{account}";

    @Override
    public void addTo(RoutesConfig routes) {
        routes.get(NEW, ctx -> showNew(ctx, new Person("", "", "", ""), Role.ASSISTANT, Text.EMPTY), Access.INSTRUCTOR);
        routes.post(NEW, this::add, Access.INSTRUCTOR);
        routes.get(ONE, ctx -> show(ctx, account(ctx), account(ctx).person(), Text.EMPTY), Access.STAFF);
        routes.post(ONE, this::update, Access.INSTRUCTOR);
        routes.post(ONE + "/active", this::setActive, Access.INSTRUCTOR);
        routes.post(ONE + "/link", this::newLink, Access.STAFF);
    }

    private void add(Context ctx) {
        Person person = Person.in(ctx);
        Role role = role(ctx);
        Optional<Account> added = person.fault().isPresent() ? Optional.empty() : roster.add(actor(ctx), role, person);
        if (added.isPresent()) {
            showLink(ctx, added.get());
        } else {
            showNew(
                    ctx.status(HttpStatus.BAD_REQUEST),
                    person,
                    role,
                    person.fault().orElse(person.taken()));
        }
    }

    private void update(Context ctx) {
        Account account = account(ctx);
        Person person = Person.in(ctx);
        Role role = role(ctx);
        if (role != account.role()) {
            refuseSelf(ctx, account);
        }
        if (person.fault().isPresent() || !roster.update(actor(ctx), account, person)) {
            show(
                    ctx.status(HttpStatus.BAD_REQUEST),
                    account,
                    person,
                    person.fault().orElse(person.taken()));
            return;
        }
        if (role != account.role()) {
            roster.changeRole(actor(ctx), account, role);
        }
        ctx.redirect(PeoplePage.PATH, HttpStatus.SEE_OTHER);
    }

    private void setActive(Context ctx) {
        Account account = account(ctx);
        refuseSelf(ctx, account);
        String active = Bodies.field(ctx, "active");
        if (!active.matches("true|false")) {
            throw Refusal.badField("active");
        }
        roster.setActive(actor(ctx), account, Boolean.parseBoolean(active));
        ctx.redirect(path(account), HttpStatus.SEE_OTHER);
    }

    private void newLink(Context ctx) {
        Account account = account(ctx);
        if (!mayIssueLink(ctx, account)) {
            throw new Refusal(
                    HttpStatus.FORBIDDEN, Text.of("You may not issue a link for this account.", "你不能為這個帳號產生連結。"));
        }
        showLink(ctx, account);
    }

    private void showLink(Context ctx, Account account) {
        PeoplePage.showSlips(
                pages,
                ctx,
                List.of(roster.newLink(actor(ctx), account, Caller.of(ctx).origin())));
    }

    private void showNew(Context ctx, Person person, Role role, Text fault) {
        pages.render(
                ctx,
                "roster/new",
                Map.of("person", person, "role", role, "roles", ROLES, "fault", fault, "here", NEW + "?"));
    }

    private void show(Context ctx, Account account, Person typed, Text fault) {
        boolean self = account.id().equals(actor(ctx));
        pages.render(
                ctx,
                "roster/person",
                Map.of(
                        "account",
                        account,
                        "person",
                        typed,
                        "role",
                        account.role(),
                        "roles",
                        self ? List.of(account.role()) : ROLES,
                        "self",
                        self,
                        "linkable",
                        mayIssueLink(ctx, account),
                        "fault",
                        fault,
                        "here",
                        path(account) + "?"));
    }

    /** A link opens the account to whoever holds it, so an assistant gets none for staff. */
    private static boolean mayIssueLink(Context ctx, Account account) {
        return account.active() && (Visitor.of(ctx).isInstructor() || account.role() == Role.STUDENT);
    }

    /** So that a classroom keeps an instructor. */
    private static void refuseSelf(Context ctx, Account account) {
        if (account.id().equals(actor(ctx))) {
            throw new Refusal(
                    HttpStatus.FORBIDDEN,
                    Text.of("Only another instructor can do that to your account.", "只有另一位教師能對你的帳號這麼做。"));
        }
    }

    private Account account(Context ctx) {
        return roster.accounts().find(ctx.pathParam("account")).orElseThrow(Refusal::notFound);
    }

    private static Role role(Context ctx) {
        String key = Bodies.field(ctx, "role");
        return ROLES.stream()
                .filter(role -> role.key().equals(key))
                .findFirst()
                .orElseThrow(() -> Refusal.badField("role"));
    }

    private static String actor(Context ctx) {
        return Visitor.of(ctx).account();
    }

    private static String path(Account account) {
        return PeoplePage.PATH + "/" + account.id();
    }
}
