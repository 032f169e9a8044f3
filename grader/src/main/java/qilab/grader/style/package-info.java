/**
 * Gives points or advice for style. {@link qilab.grader.style.StyleCheck} and what it sends to a compiler's JVM are
 * public; Checkstyle is loaded only in that JVM, where it can be stopped.
 */
@NullMarked
package qilab.grader.style;

import org.jspecify.annotations.NullMarked;
