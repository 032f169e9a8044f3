/** Starts, limits and stops every other JVM. No other package starts a process. */
@NullMarked
package qilab.grader.sandbox;

import org.jspecify.annotations.NullMarked;
