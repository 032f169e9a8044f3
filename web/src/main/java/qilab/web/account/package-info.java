/** Whose work it is: the people of a classroom and how they sign in, and self-study's one account. */
@NullMarked
package qilab.web.account;

import org.jspecify.annotations.NullMarked;
