/** What the trusted JVM and a worker say to each other: calls, and replies of bounded plain data. JDK only. */
@NullMarked
package qilab.grader.wire;

import org.jspecify.annotations.NullMarked;
