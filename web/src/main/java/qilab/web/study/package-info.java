/** The pages that a learner works in. They are the course, and an exercise with its editor and results. */
@NullMarked
package qilab.web.study;

import org.jspecify.annotations.NullMarked;
