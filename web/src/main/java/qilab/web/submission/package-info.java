/** Work that was handed in. It holds the queue in front of the grader, the stored attempts and the grading API. */
@NullMarked
package qilab.web.submission;

import org.jspecify.annotations.NullMarked;
