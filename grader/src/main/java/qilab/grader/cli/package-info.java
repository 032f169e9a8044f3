/** The command line: parsing, the shared options, and the commands that need no package of their own. */
@NullMarked
package qilab.grader.cli;

import org.jspecify.annotations.NullMarked;
