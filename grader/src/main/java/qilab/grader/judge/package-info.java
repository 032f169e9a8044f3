/** Compiles an exercise's hidden checks, runs them with the JUnit launcher against one submission, and scores them. */
@NullMarked
package qilab.grader.judge;

import org.jspecify.annotations.NullMarked;
