/** Draws reports as HTML, for the site and for the pages that a batch writes. All of a student's text stays text. */
@NullMarked
package qilab.grader.report.html;

import org.jspecify.annotations.NullMarked;
