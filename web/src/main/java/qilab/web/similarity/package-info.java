/** Shows staff the pairs of students with similar code. Classes are compared in the background, and nothing is stored. */
@NullMarked
package qilab.web.similarity;

import org.jspecify.annotations.NullMarked;
