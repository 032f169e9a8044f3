package qilab.grader.check;

import qilab.grader.feedback.Evidence;
import qilab.grader.feedback.Text;

/** What a check has to say if it passes. A failed check says what its {@link Failure} says. */
public interface Remarks {
    void say(Text sentence);

    void hint(Text idea);

    void show(Evidence picture);
}
