/** Compares a submission with the reference on generated inputs, and shrinks the first input on which they differ. */
@NullMarked
package qilab.grader.compare;

import org.jspecify.annotations.NullMarked;
