/**
 * The second layer of isolation: holds a submission's class files against the list of what is allowed. It replaces each
 * method that uses anything else with one that throws, and sends the clock, seeds and exits to stand-ins.
 */
@NullMarked
package qilab.grader.guard;

import org.jspecify.annotations.NullMarked;
