/** The referee: an exact walk over a program's random choices, statistics for where that ends, and a diagnosis. */
@NullMarked
package qilab.grader.randomness;

import org.jspecify.annotations.NullMarked;
