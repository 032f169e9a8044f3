package qilab.web.account;

import io.javalin.http.Context;
import io.javalin.http.Cookie;
import io.javalin.http.SameSite;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import qilab.web.http.Caller;
import qilab.web.http.Identity;
import qilab.web.http.Visitor;

/** Knows a browser by its session cookie, and a script by its API token. */
public final class Sessions implements Identity {
    public static final String COOKIE = "qilab-session";

    private static final Pattern BEARER = Pattern.compile("(?i)Bearer +(\\S+) *");

    private final CredentialStore credentials;

    public Sessions(CredentialStore credentials) {
        this.credentials = credentials;
    }

    @Override
    public Optional<Visitor> ofBrowser(Context ctx) {
        return Optional.ofNullable(ctx.cookie(COOKIE)).flatMap(secret -> visitor(Credential.SESSION, secret));
    }

    @Override
    public Optional<Visitor> ofScript(Context ctx) {
        Matcher bearer = BEARER.matcher(Objects.requireNonNullElse(ctx.header("Authorization"), ""));
        return bearer.matches() ? visitor(Credential.TOKEN, bearer.group(1)) : ofBrowser(ctx);
    }

    /** The cookie has no date, so it goes when a lab's browser is closed. */
    void begin(Context ctx, Account account) {
        forget(ctx);
        setCookie(ctx, credentials.issue(Credential.SESSION, account.id()), -1);
    }

    void end(Context ctx) {
        forget(ctx);
        setCookie(ctx, "", 0);
    }

    private void forget(Context ctx) {
        Optional.ofNullable(ctx.cookie(COOKIE)).ifPresent(secret -> credentials.revoke(Credential.SESSION, secret));
    }

    private static void setCookie(Context ctx, String value, int seconds) {
        ctx.cookie(new Cookie(COOKIE, value, "/", seconds, Caller.of(ctx).usesHttps(), true, null, SameSite.LAX));
    }

    private Optional<Visitor> visitor(Credential kind, String secret) {
        return credentials
                .owner(kind, secret)
                .map(account ->
                        new Visitor(account.id(), account.role(), account.name(), Credential.digest("form " + secret)));
    }
}
