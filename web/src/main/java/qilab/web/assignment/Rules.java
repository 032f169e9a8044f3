package qilab.web.assignment;

import java.time.ZoneId;
import java.util.Map;

/**
 * The rules of the whole course for one account.
 *
 * @param assignments by exercise, for those that staff have set
 * @param extensions by exercise
 * @param bound false for staff and for self-study, to whom no rule applies
 */
public record Rules(
        Map<String, Assignment> assignments, Map<String, Extension> extensions, ZoneId zone, boolean bound) {
    public Terms of(String exercise) {
        return bound
                ? new Terms(
                        assignments.getOrDefault(exercise, Assignment.OPEN),
                        extensions.getOrDefault(exercise, Extension.NONE),
                        zone)
                : new Terms(Assignment.UNRESTRICTED, Extension.NONE, zone);
    }
}
