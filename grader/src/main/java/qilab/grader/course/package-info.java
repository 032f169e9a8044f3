/** Reads and validates a course: a folder, or the jar's resources, with {@code exercises/} and {@code solutions/}. */
@NullMarked
package qilab.grader.course;

import org.jspecify.annotations.NullMarked;
