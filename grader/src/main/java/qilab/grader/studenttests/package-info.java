/**
 * Marks a student's own JUnit tests by the exercise's wrong answers that they catch. {@code StudentTestCheck} compiles
 * and guards the tests, {@code FaultHunt} runs them on code that the student may not see, and {@code OwnCodeRun} on
 * their own.
 */
@NullMarked
package qilab.grader.studenttests;

import org.jspecify.annotations.NullMarked;
