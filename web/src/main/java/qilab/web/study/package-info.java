/** The pages that a learner works in. They are the course, the instructions, the editor and the history. */
@NullMarked
package qilab.web.study;

import org.jspecify.annotations.NullMarked;
