/**
 * Marking by hand: the pages on which staff apply a rubric and comment on lines, and on which students read that. The
 * package {@code mark} adds these points to the automatic ones.
 */
@NullMarked
package qilab.web.handmark;

import org.jspecify.annotations.NullMarked;
