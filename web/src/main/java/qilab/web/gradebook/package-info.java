/** The staff's pages on the class's work: marks, submissions, mistakes, regrades, exports and the audit log. */
@NullMarked
package qilab.web.gradebook;

import org.jspecify.annotations.NullMarked;
