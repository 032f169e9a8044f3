/** What a student reads or sees, as data: sentences in both languages, and evidence. Renderers draw it last. */
@NullMarked
package qilab.grader.feedback;

import org.jspecify.annotations.NullMarked;
