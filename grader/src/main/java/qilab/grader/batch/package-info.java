/**
 * Grades a whole class and writes the marks, the feedback and the instructor's page into one folder. A run can be
 * stopped and resumed, and a second run tells whose scores changed.
 */
@NullMarked
package qilab.grader.batch;

import org.jspecify.annotations.NullMarked;
