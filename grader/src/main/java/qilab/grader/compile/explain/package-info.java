/** Turns javac's errors into a few problems in a beginner's words. The diagnostic code chooses the words. */
@NullMarked
package qilab.grader.compile.explain;

import org.jspecify.annotations.NullMarked;
