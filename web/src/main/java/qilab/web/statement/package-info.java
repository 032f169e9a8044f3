/** Turns an exercise's Markdown into its instructions on the site. A statement reads just as well as a plain file. */
@NullMarked
package qilab.web.statement;

import org.jspecify.annotations.NullMarked;
