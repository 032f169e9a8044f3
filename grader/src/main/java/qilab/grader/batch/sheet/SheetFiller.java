package qilab.grader.batch.sheet;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import qilab.grader.batch.sheet.StudentMark.WorkState;
import qilab.grader.feedback.Text;
import qilab.grader.feedback.Visible;
import qilab.grader.table.Table;

/** Enters one class's marks in a copy of a sheet, and keeps the reason for each row that gets none. */
final class SheetFiller {
    /** Our part of a feedback comment. It is marked, so that a second upload replaces it and keeps the instructor's. */
    private static final Pattern OUR_COMMENT = Pattern.compile("\\s*\\[qilab: [^\\]]*]");

    private final Table table;
    private final SheetLayout layout;
    private final Locale language;
    private final Map<SheetRemark, List<String>> remarks = new EnumMap<>(SheetRemark.class);
    private final Map<Integer, List<String>> enteredByLine = new HashMap<>();
    private final Set<String> locked = new TreeSet<>();

    SheetFiller(Table table, SheetLayout layout, Locale language) {
        this.table = table;
        this.layout = layout;
        this.language = language;
    }

    FilledSheet fill(MarkSource source, List<StudentMark> marks) {
        RowMatcher matcher = new RowMatcher(layout, source, marks);
        boolean complete = matcher.isComplete();
        for (StudentRow student : layout.students()) {
            List<RowClaim> claims = matcher.claimsOn(student);
            claims.forEach(this::settle);
            if (claims.isEmpty() && !student.identity().name().equals("Student, Test")) {
                remark(complete ? SheetRemark.NOTHING_HANDED_IN : matcher.whyUnclaimed(student), student.label());
            }
        }
        if (!complete
                && layout.students().stream()
                        .anyMatch(student -> student.mayBeLocked()
                                && matcher.claimsOn(student).isEmpty())) {
            // The work of a group that has been renamed, say, may be that student's.
            matcher.unmatched().forEach(mark -> locked.add(mark.student()));
        }
        List<Text> notes = notes();
        if (!remarks.containsKey(SheetRemark.ANONYMOUS)) {
            matcher.unmatched().stream()
                    .filter(mark ->
                            mark.state() != WorkState.NOTHING_HANDED_IN && mark.state() != WorkState.DEACTIVATED)
                    .forEach(mark -> remark(SheetRemark.UNMATCHED, mark.student()));
            if (layout.students().stream()
                    .flatMap(student -> matcher.claimsOn(student).stream())
                    .noneMatch(RowClaim::isSound)) {
                notes.add(Text.tr("No row of the sheet could be matched. Is it that of another assignment or class?"));
            }
        }
        List<List<String>> rows = Stream.concat(
                        Stream.of(table.header()),
                        table.rows().stream().map(row -> enteredByLine.getOrDefault(row.line(), row.cells())))
                .map(cells -> layout.keptColumns().stream().map(cells::get).toList())
                .toList();
        List<Text> advice = layout.platform() == MarkSource.MOODLE ? UploadAdvice.MOODLE : UploadAdvice.CANVAS;
        return new FilledSheet(rows, layout.separator(), notes, remarks, locked, advice);
    }

    private void settle(RowClaim claim) {
        StudentRow student = claim.student();
        StudentMark mark = claim.mark();
        SheetRemark barrier = student.barrier();
        if (student.mayBeLocked()) {
            locked.add(mark.student());
        }
        boolean entered = claim.isSound() && barrier == null && mark.score() != null;
        if (claim.remark() != null && (entered || !claim.isSound())) {
            remark(claim.remark(), mark.student() + " → " + student.fullLabel());
        }
        if (claim.isSound() && barrier != null) {
            remark(barrier, student.label());
        } else if (claim.isSound() && mark.score() != null) {
            enter(student, mark, new BigDecimal(mark.score().toString()));
        } else if (claim.isSound()) {
            remark(whyNoScore(mark), student.label());
        }
    }

    private static SheetRemark whyNoScore(StudentMark mark) {
        return switch (mark.state()) {
            case WAITING -> SheetRemark.WAITING;
            case UNMARKED -> SheetRemark.UNMARKED;
            case NOTHING_HANDED_IN -> SheetRemark.NOTHING_HANDED_IN;
            case DEACTIVATED -> SheetRemark.DEACTIVATED;
            case GRADED, GRADER_ERROR -> SheetRemark.GRADER_ERROR;
        };
    }

    private void enter(StudentRow student, StudentMark mark, BigDecimal score) {
        BigDecimal outOf = new BigDecimal(mark.maxScore().toString());
        BigDecimal points = student.maximum() == null || outOf.signum() == 0
                ? score
                : student.maximum().multiply(score).divide(outOf, 2, RoundingMode.HALF_UP);
        String number = points.stripTrailingZeros().toPlainString().replace('.', layout.decimalComma() ? ',' : '.');
        List<String> cells = new ArrayList<>(student.row().cells());
        cells.set(layout.markColumn(), number);
        if (layout.commentColumn() >= 0) {
            cells.set(layout.commentColumn(), comment(cells.get(layout.commentColumn()), mark.faults()));
        }
        enteredByLine.put(student.line(), cells);
        String before = student.row().value(layout.markColumn());
        if (SheetNumbers.replaces(number, before)) {
            remark(SheetRemark.REPLACED, student.label() + ": " + before + " → " + number);
        }
        if (mark.state() != WorkState.GRADED) {
            remark(SheetRemark.NEWER_WORK, student.label());
        }
    }

    /** Moodle shows the comment as HTML. */
    private String comment(String before, List<Text> faults) {
        String theirs = OUR_COMMENT.matcher(before).replaceAll("");
        if (faults.isEmpty()) {
            return theirs;
        }
        String ours = faults.stream()
                .map(fault -> fault.in(language))
                .collect(Collectors.joining(Text.tr("; ").in(language)))
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace('[', '［')
                .replace(']', '］');
        return (theirs.isBlank() ? "" : theirs + " ") + "[qilab: " + ours + "]";
    }

    private void remark(SheetRemark remark, String student) {
        remarks.computeIfAbsent(remark, none -> new ArrayList<>()).add(student);
    }

    private List<Text> notes() {
        List<Text> notes = new ArrayList<>(table.notes());
        notes.add(Text.tr(
                "Marks entered in the column \"{0}\" of {1}'s sheet: {2}.",
                Visible.line(table.header().get(layout.markColumn()).strip()),
                layout.platform() == MarkSource.MOODLE ? "Moodle" : "Canvas",
                enteredByLine.size()));
        BigDecimal maximum = layout.students().get(0).maximum();
        notes.add(
                maximum == null
                        ? Text.tr("The sheet names no highest mark, so the scores were not scaled.")
                        : Text.tr(
                                "Full marks count as {0}.",
                                maximum.stripTrailingZeros().toPlainString()));
        notes.addAll(layout.notes());
        return notes;
    }
}
