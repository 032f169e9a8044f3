package qilab.web.http;

import io.javalin.security.RouteRole;

/** Who may use a route. A route that names none of these is refused to everybody. */
public enum Access implements RouteRole {
    /** It shows nobody's work and changes nothing. */
    ANYONE,
    /** A learner in a browser. A POST must carry their form token. */
    LEARNER,
    /** A learner's script. A POST needs no form token but must be JSON, which no other site's page can send. */
    SCRIPT
}
