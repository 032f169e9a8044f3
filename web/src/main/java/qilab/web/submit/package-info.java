/** The student's side of {@code qilab submit}. It sends files as they are, and leaves their reading to the server. */
@NullMarked
package qilab.web.submit;

import org.jspecify.annotations.NullMarked;
