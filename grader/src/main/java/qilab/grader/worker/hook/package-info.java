/** All of ours that a submission's classes can reach. Only rewritten class files refer to it; no source can. */
@NullMarked
package qilab.grader.worker.hook;

import org.jspecify.annotations.NullMarked;
