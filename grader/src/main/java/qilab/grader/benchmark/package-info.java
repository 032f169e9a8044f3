/** Measures qilab's speed against javac plus JUnit, and the referee's power. Nothing here takes part in a grading. */
@NullMarked
package qilab.grader.benchmark;

import org.jspecify.annotations.NullMarked;
