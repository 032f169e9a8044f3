/** Turns files, folders and zips, as people really save them, into decoded sources of bounded size. */
@NullMarked
package qilab.grader.intake;

import org.jspecify.annotations.NullMarked;
