/**
 * Finds out whose work each entry of a class's download is. It knows how Moodle, Canvas and Blackboard name their
 * entries, and accounts for every entry that belongs to nobody.
 */
@NullMarked
package qilab.grader.batch.download;

import org.jspecify.annotations.NullMarked;
