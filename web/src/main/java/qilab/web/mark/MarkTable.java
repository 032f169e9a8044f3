package qilab.web.mark;

import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import qilab.grader.course.Rubric;
import qilab.web.assignment.Assignment;
import qilab.web.assignment.CourseRules;
import qilab.web.assignment.Extension;
import qilab.web.assignment.StudentTerms;
import qilab.web.assignment.TermsStore;

/** Whole marks, hidden results included, for the students and exercises that it was read for. For staff only. */
public final class MarkTable {
    private final Map<Cell, List<MarkedAttempt>> work;
    private final Map<Cell, Review> reviews;
    private final Map<String, Assignment> assignments;
    private final Map<String, Map<String, Extension>> extensions;
    private final Map<String, Integer> maxima;
    private final Map<String, ClassRubric> rubrics;
    private final Map<Cell, HandMark> handMarks;
    private final ZoneId zone;

    MarkTable(
            Map<Cell, List<MarkedAttempt>> work,
            Map<Cell, Review> reviews,
            Map<String, Integer> maxima,
            Map<String, ClassRubric> rubrics,
            Map<Cell, HandMark> handMarks,
            TermsStore terms) {
        this.rubrics = rubrics;
        this.handMarks = handMarks;
        this.maxima = maxima;
        this.work = work;
        this.reviews = reviews;
        this.assignments = terms.assignments();
        this.extensions = terms.extensions();
        this.zone = terms.zone();
    }

    public Mark mark(String account, String exercise) {
        Cell cell = new Cell(account, exercise);
        StudentTerms terms =
                new CourseRules(assignments, extensions.getOrDefault(account, Map.of()), zone, true).of(exercise);
        return new Mark(
                work.getOrDefault(cell, List.of()),
                terms,
                reviews.getOrDefault(cell, Review.NONE),
                maxima.getOrDefault(exercise, 0));
    }

    public TotalMark total(String account, String exercise) {
        return new TotalMark(
                mark(account, exercise),
                marking(exercise),
                handMarks.getOrDefault(new Cell(account, exercise), HandMark.NONE));
    }

    public ClassRubric marking(String exercise) {
        return rubrics.getOrDefault(exercise, ClassRubric.NONE);
    }

    /** From now on this table computes with another rubric. Nothing is stored. */
    public void assume(String exercise, Rubric rubric) {
        rubrics.put(
                exercise,
                new ClassRubric(
                        rubric, marking(exercise).published(), marking(exercise).anonymous()));
    }

    /** The exercises that it was read for, in the order of their ids. */
    public List<String> exercises() {
        return maxima.keySet().stream().sorted().toList();
    }

    record Cell(String account, String exercise) {}
}
