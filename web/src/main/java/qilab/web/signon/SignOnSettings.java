package qilab.web.signon;

import java.util.Locale;
import java.util.Optional;
import qilab.grader.feedback.Text;
import qilab.grader.feedback.UsageException;
import qilab.grader.feedback.Visible;
import qilab.web.account.SignInMethods;
import qilab.web.http.SecureUrl;

/**
 * The school's OpenID provider, and qilab's registration there.
 *
 * @param name what pages call the provider
 */
public record SignOnSettings(String issuer, String clientId, String secret, String name, RosterClaim claim) {
    public static final SignOnSettings BLANK = new SignOnSettings("", "", "", "", RosterClaim.VERIFIED_EMAIL);

    private static final int LONGEST_NAME = 60;

    /**
     * These settings, changed to what was typed. An empty secret keeps this one, but never for another issuer, which
     * would then be sent it.
     *
     * @throws UsageException for a mistake
     */
    public SignOnSettings changedTo(SignOnSettings typed) {
        SecureUrl address = SecureUrl.of(typed.issuer);
        String client = typed.clientId.strip();
        boolean sameClient = address.toString().equals(issuer) && client.equals(clientId);
        String shown = Visible.singleSpaced(typed.name);
        SignOnSettings changed = new SignOnSettings(
                address.toString(),
                client,
                typed.secret.isBlank() && sameClient
                        ? secret
                        : typed.secret.replace("\uFEFF", "").strip(),
                shown.isEmpty() ? address.uri().getHost() : shown,
                typed.claim);
        changed.fault().ifPresent(fault -> {
            throw new UsageException(fault);
        });
        return changed;
    }

    private Optional<Text> fault() {
        if (issuer.contains("?") || issuer.contains("/.well-known/")) {
            return Optional.of(Text.tr("Write the issuer alone, without /.well-known/ or a query."));
        } else if (!clientId.matches("\\p{Print}{1,500}")) {
            return Optional.of(Text.tr("The client id is missing, too long, or not plain ASCII."));
        } else if (!secret.matches("\\p{Print}{1,2000}")) {
            return Optional.of(
                    Text.tr(
                            "The client secret is missing, too long, or not plain ASCII. A new issuer or client id needs it again."));
        } else if (name.length() > LONGEST_NAME) {
            return Optional.of(Text.tr("Give the provider a name of at most {0} characters.", LONGEST_NAME));
        }
        return claim.fault();
    }

    String identityIssuer() {
        return SignInMethods.identityIssuer(issuer);
    }

    /** All but the secret. */
    @Override
    public String toString() {
        return String.join(
                        ", ",
                        name,
                        issuer,
                        clientId,
                        claim.name() + " = " + claim.field().name().toLowerCase(Locale.ROOT),
                        claim.domainList())
                .replaceFirst(", $", "");
    }
}
