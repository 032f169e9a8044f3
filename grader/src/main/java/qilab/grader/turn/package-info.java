/** Decides whose work uses the grader next. Work that has proved slow gives way to work that has not started. */
@NullMarked
package qilab.grader.turn;

import org.jspecify.annotations.NullMarked;
