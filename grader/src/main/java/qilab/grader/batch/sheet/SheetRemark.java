package qilab.grader.batch.sheet;

import qilab.grader.feedback.Text;

/** What the instructor should know about a student before uploading. Each row that gets no mark has one. */
public enum SheetRemark {
    OTHER_NAME(Text.tr("Not entered, because the id fits but the name is another")),
    OTHER_ID(Text.tr("Not entered, because the ids differ")),
    AMBIGUOUS(Text.tr("Not entered, because more than one student or row fits")),
    ANONYMOUS(Text.tr("Not entered, because the sheet does not say who they are")),
    UNMATCHED(Text.tr("Handed in or marked, but not in the sheet")),
    NO_WORK_FOUND(Text.tr("In the sheet, but no work could be matched to them")),
    NOT_IN_CLASS(Text.tr("In the sheet, but not found in this classroom")),
    NOTHING_HANDED_IN(Text.tr("In the sheet, but handed in nothing")),
    WAITING(Text.tr("Not entered, because the work is still being graded")),
    GRADER_ERROR(Text.tr("Not entered, because of a grader error")),
    UNMARKED(Text.tr("Not entered, because the work has not been marked by hand yet")),
    DEACTIVATED(Text.tr("Not entered, because the account is deactivated")),
    LOCKED(Text.tr("Not entered, because the mark is locked")),
    PERHAPS_LOCKED(Text.tr("Not entered, because the mark may be locked")),
    EXCUSED(Text.tr("Not entered, because the student is excused (EX)")),
    NOT_ASSIGNED(Text.tr("Not entered, because the assignment is not theirs (N/A)")),
    REPLACED(Text.tr("Entered in place of another mark")),
    NEWER_WORK(Text.tr("Entered, but newer work has no score yet")),
    BY_NAME(Text.tr("Entered, but matched by name alone")),
    BY_ID(Text.tr("Entered by id or email, but the name is written differently"));

    @SuppressWarnings("ImmutableEnumChecker") // A Text never changes.
    private final Text text;

    SheetRemark(Text text) {
        this.text = text;
    }

    public Text title() {
        return text;
    }
}
