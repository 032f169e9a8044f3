/** The main class, and the wiring of the site. */
@NullMarked
package qilab.web;

import org.jspecify.annotations.NullMarked;
