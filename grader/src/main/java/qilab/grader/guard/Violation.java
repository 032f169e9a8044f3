package qilab.grader.guard;

import qilab.grader.feedback.Text;

/**
 * One use of something that is not allowed.
 *
 * @param sourceFile the SourceFile attribute of the class; a name made from the class's own if that cannot be read
 * @param line 0 if the class file does not tell
 * @param message what was used and why it is refused, without the line
 */
public record Violation(String sourceFile, int line, Text message, Text hint) {}
