/** Turns attempts, an exercise's rules and what staff added into a mark. Marks are computed when asked for, never stored. */
@NullMarked
package qilab.web.mark;

import org.jspecify.annotations.NullMarked;
