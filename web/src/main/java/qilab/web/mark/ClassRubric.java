package qilab.web.mark;

import qilab.grader.course.Rubric;

/**
 * An exercise's rubric as one class marks with it.
 *
 * @param published whether students see their finished marks
 * @param anonymous whether the marking pages hide who the students are
 */
public record ClassRubric(Rubric rubric, boolean published, boolean anonymous) {
    public static final ClassRubric NONE = new ClassRubric(Rubric.NONE, false, false);
}
