package qilab.web.lti;

import com.fasterxml.jackson.databind.JsonNode;
import io.javalin.http.HttpStatus;
import java.util.Optional;
import qilab.grader.feedback.Text;
import qilab.grader.feedback.UsageException;
import qilab.grader.feedback.Visible;
import qilab.web.http.RefusedRequest;
import qilab.web.http.SecureUrl;

/**
 * A message that a platform has signed.
 *
 * @param frame the secret of the frame in the LMS that opened this window; empty if there is none
 */
record Launch(Platform platform, JsonNode claims, String frame) {
    /** @throws RefusedRequest if it is no LTI 1.3 launch from a course, or comes from an unknown deployment */
    Launch checked() {
        require("version", claim("version").asText().equals(LtiNames.VERSION));
        require(
                "message_type",
                isDeepLinking() || claim("message_type").asText().equals(LtiNames.RESOURCE_LINK));
        require("deployment_id", Platform.isIdentifier(deployment()));
        require("sub", Platform.isIdentifier(claims.path("sub").asText("")));
        require("roles", claim("roles").isArray());
        require("context.id", Platform.isIdentifier(contextId()));
        if (isDeepLinking()) {
            require(
                    "deep_link_return_url",
                    secure(deepLinking().path("deep_link_return_url")).isPresent());
        } else {
            require("target_link_uri", !claim("target_link_uri").asText("").isEmpty());
            require(
                    "resource_link.id",
                    !claim("resource_link").path("id").asText("").isEmpty());
        }
        if (!platform.isDeployedAs(deployment())) {
            throw new RefusedRequest(
                    HttpStatus.FORBIDDEN,
                    Text.tr(
                            "The deployment \"{0}\" of this LMS is not registered here. Ask qilab's administrator to add it.",
                            deployment()));
        }
        return this;
    }

    boolean isDeepLinking() {
        return claim("message_type").asText().equals(LtiNames.DEEP_LINK);
    }

    String deployment() {
        return claim("deployment_id").asText("");
    }

    String contextId() {
        return claim("context").path("id").asText("");
    }

    /** May be empty. */
    String courseTitle() {
        String title = claim("context").path("title").asText(courseLabel());
        return Visible.shortened(Visible.singleSpaced(title), 99);
    }

    /** The course's short name; may be empty. */
    String courseLabel() {
        return claim("context").path("label").asText("");
    }

    LmsMember member() {
        return LmsMember.of(
                claims.path("sub").asText(),
                claim("roles"),
                claims,
                claim("lis").path("person_sourcedid").asText(""));
    }

    /** Empty for a link to the class as a whole. */
    String exercise() {
        return claim("custom").path(LtiNames.EXERCISE).asText("").strip();
    }

    /** Where this link's marks go. An address that is not secure is kept too, so that the gradebook can say so. */
    Optional<String> lineItem() {
        return Optional.of(claims.path(LtiNames.GRADE_SERVICE).path("lineitem").asText(""))
                .filter(url -> url.matches("\\P{Cc}{1,2000}"));
    }

    Optional<SecureUrl> membersUrl() {
        return secure(claims.path(LtiNames.MEMBER_SERVICE).path("context_memberships_url"));
    }

    JsonNode deepLinking() {
        return claims.path(LtiNames.DEEP_LINKING + "deep_linking_settings");
    }

    SecureUrl returnUrl() {
        return SecureUrl.of(deepLinking().path("deep_link_return_url").asText());
    }

    private JsonNode claim(String name) {
        return claims.path(LtiNames.CLAIM + name);
    }

    private static Optional<SecureUrl> secure(JsonNode url) {
        try {
            return Optional.of(SecureUrl.of(url.asText("")));
        } catch (UsageException insecure) {
            return Optional.empty();
        }
    }

    private static void require(String claim, boolean sound) {
        if (!sound) {
            throw new RefusedRequest(
                    HttpStatus.BAD_REQUEST,
                    Text.tr(
                            "qilab takes LTI 1.3 launches from a course, and this one has no usable \"{0}\". Tell the LMS's administrator.",
                            claim));
        }
    }
}
