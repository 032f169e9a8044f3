package qilab.grader.report.html;

import qilab.grader.feedback.Evidence;

/** Both sides of a diff as the HTML of a character grid, with the first difference marked in each. */
record DiffView(String expected, String actual, int line, int column) {
    static DiffView of(Evidence.Diff diff) {
        return new DiffView(
                CharacterGrid.of(diff.expected()).htmlMarking(diff.line(), diff.column()),
                CharacterGrid.of(diff.actual()).htmlMarking(diff.line(), diff.column()),
                diff.line(),
                diff.column());
    }
}
