/** Whose work it is. Self-study has one account, which nobody signs in to. */
@NullMarked
package qilab.web.account;

import org.jspecify.annotations.NullMarked;
