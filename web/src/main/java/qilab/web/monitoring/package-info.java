/** Tells operators how the queue stands, and whether grading works. It shows nobody's work. */
@NullMarked
package qilab.web.monitoring;

import org.jspecify.annotations.NullMarked;
