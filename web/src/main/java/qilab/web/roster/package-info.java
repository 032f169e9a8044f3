/** How staff bring people into a classroom: rosters, one-time links, and the pages and commands for both. */
@NullMarked
package qilab.web.roster;

import org.jspecify.annotations.NullMarked;
