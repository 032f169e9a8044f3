package qilab.grader.authoring.verify;

import java.util.ArrayList;
import java.util.List;
import qilab.grader.course.AuthorFiles;
import qilab.grader.course.Exercise;
import qilab.grader.course.StudentTestRules;
import qilab.grader.course.Variant;
import qilab.grader.feedback.Text;
import qilab.grader.report.CheckResult;
import qilab.grader.style.StyleCheck;

/** An exercise may be in one language. But once any part of it is translated, a reader counts on the rest. */
final class MissingTranslations {
    private MissingTranslations() {}

    static List<Text> missing(Exercise exercise, AuthorFiles supplement, List<CheckResult> all) {
        // An ordinary test has one display name, and the title of an extra check is not the author's.
        List<CheckResult> checks = all.stream()
                .filter(check -> !TestPatterns.isTest(exercise, check.id()))
                .filter(check -> !isExtra(exercise, check.id()))
                .toList();
        List<Text> missing = new ArrayList<>();
        if (isInOneLanguage(exercise.statement())) {
            missing.add(Text.tr(
                    "exercises/{0}/README.zh-TW.md: it is missing, or only a copy. Translate README.md.",
                    exercise.id()));
        }
        supplement.translated().forEach((key, translated) -> {
            if (!translated) {
                missing.add(Text.tr(
                        "exercises/{0}/exercise.yaml: \"{1}\" is not translated. Give it both en and zh-TW.",
                        exercise.id(), key));
            }
        });
        for (CheckResult check : checks) {
            if (isInOneLanguage(check.title())) {
                missing.add(Text.tr(
                        "solutions/{0}/checks: the title of \"{1}\" is not translated. Add titleZhTw to its @Check.",
                        exercise.id(), check.id()));
            }
        }
        List<Variant> hinted = exercise.solution().studentTests().faults().stream()
                .filter(fault -> !fault.hint().equals(Text.EMPTY))
                .toList();
        for (Variant fault : hinted) {
            if (isInOneLanguage(fault.hint())) {
                missing.add(Text.tr(
                        "{0}: {1}", fault.place(), Text.tr("\"hint\" is not translated. Give it both en and zh-TW.")));
            }
        }
        int parts = 1 + supplement.translated().size() + checks.size() + hinted.size();
        return missing.size() == parts ? List.of() : missing;
    }

    private static boolean isExtra(Exercise exercise, String id) {
        return (id.equals(StudentTestRules.ID)
                        && exercise.solution().studentTests().asked())
                || (id.equals(StyleCheck.ID) && exercise.solution().style().isPresent());
    }

    private static boolean isInOneLanguage(Text text) {
        return text.en().equals(text.zhTw());
    }
}
