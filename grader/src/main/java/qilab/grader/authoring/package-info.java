/** What an exercise's author needs: proof that its checks are sound. */
@NullMarked
package qilab.grader.authoring;

import org.jspecify.annotations.NullMarked;
