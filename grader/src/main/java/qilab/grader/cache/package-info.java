/** The per-user folder for all that qilab can make again: the worker's jar, compiled checks and class-data archives. */
@NullMarked
package qilab.grader.cache;

import org.jspecify.annotations.NullMarked;
