/** Java source as plain text: its tokens, and edits that can be traced back. Nothing here needs the source to compile. */
@NullMarked
package qilab.grader.compile.text;

import org.jspecify.annotations.NullMarked;
