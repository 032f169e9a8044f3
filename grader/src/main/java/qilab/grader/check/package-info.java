/**
 * With {@code qilab.grader.feedback}, all of qilab that a hidden check may import. A check is a JUnit 5 test in the
 * trusted JVM; it asks for what it needs as parameters, and the student's code runs elsewhere.
 */
@NullMarked
package qilab.grader.check;

import org.jspecify.annotations.NullMarked;
