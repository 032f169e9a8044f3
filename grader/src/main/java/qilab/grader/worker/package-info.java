/** The untrusted JVM: it loads a submission's classes and makes the calls that it is asked for. JDK and wire only. */
@NullMarked
package qilab.grader.worker;

import org.jspecify.annotations.NullMarked;
