/** The log of what staff changed. */
@NullMarked
package qilab.web.audit;

import org.jspecify.annotations.NullMarked;
