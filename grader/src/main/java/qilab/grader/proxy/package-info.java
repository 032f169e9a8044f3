/** Lets a check call a submission as if it were here. Calls go to a worker; whatever goes wrong comes back as feedback. */
@NullMarked
package qilab.grader.proxy;

import org.jspecify.annotations.NullMarked;
