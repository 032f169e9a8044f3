/**
 * Finds the pairs of students whose code is most alike, and shows where. {@link SimilaritySearch} cuts each submission
 * into short overlapping pieces that have no names or layout, and compares the pieces that few others have.
 */
@NullMarked
package qilab.grader.similarity;

import org.jspecify.annotations.NullMarked;
