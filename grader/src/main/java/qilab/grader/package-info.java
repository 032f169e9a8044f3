/** The engine: {@link qilab.grader.Grader} takes an exercise and a submission, and gives a report. It knows no game. */
@NullMarked
package qilab.grader;

import org.jspecify.annotations.NullMarked;
