/** The result of a grading, and its renderings as JSON and as text. A report keeps both languages until it is shown. */
@NullMarked
package qilab.grader.report;

import org.jspecify.annotations.NullMarked;
