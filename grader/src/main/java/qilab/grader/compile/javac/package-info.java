/** Runs javac in memory, against Java 17's library and nothing else. Only a helper JVM may call it, since javac cannot be stopped. */
@NullMarked
package qilab.grader.compile.javac;

import org.jspecify.annotations.NullMarked;
