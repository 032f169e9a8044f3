/** Every version of a learner's code that can be viewed, compared, downloaded or restored, and who may see which. */
@NullMarked
package qilab.web.history;

import org.jspecify.annotations.NullMarked;
