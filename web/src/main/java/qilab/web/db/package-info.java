/** Opens, checks and migrates the database. Each feature keeps its own SQL in a store beside its routes. */
@NullMarked
package qilab.web.db;

import org.jspecify.annotations.NullMarked;
