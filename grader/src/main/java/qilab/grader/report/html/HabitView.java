package qilab.grader.report.html;

import java.util.List;
import qilab.grader.feedback.Evidence;

/** A habit with its first lines apart from the others, which are folded away. */
record HabitView(Evidence.Habit habit, List<Evidence.Breach> first, List<Evidence.Breach> others) {
    static HabitView of(Evidence.Habit habit) {
        List<Evidence.Breach> all = habit.breaches();
        int listed = Math.min(all.size(), Evidence.Habit.LISTED);
        return new HabitView(habit, all.subList(0, listed), all.subList(listed, all.size()));
    }
}
