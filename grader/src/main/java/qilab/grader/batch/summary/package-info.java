/**
 * What a class's reports add up to: the spread of the scores, each check's pass rate and the common mistakes. It keeps
 * a few numbers of each report, never the report.
 */
@NullMarked
package qilab.grader.batch.summary;

import org.jspecify.annotations.NullMarked;
