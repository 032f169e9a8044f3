/** What a learner has typed. Whatever takes a draft's place leaves a backup of it, so no text is ever lost. */
@NullMarked
package qilab.web.draft;

import org.jspecify.annotations.NullMarked;
