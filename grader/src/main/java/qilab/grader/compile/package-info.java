/** Compiles a submission in a warm, bounded helper JVM, and puts javac's complaints in a beginner's words. */
@NullMarked
package qilab.grader.compile;

import org.jspecify.annotations.NullMarked;
