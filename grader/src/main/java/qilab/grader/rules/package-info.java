/** Tells checks how a submission is built: its loops and calls, watched at run time, and its classes, for ArchUnit. */
@NullMarked
package qilab.grader.rules;

import org.jspecify.annotations.NullMarked;
