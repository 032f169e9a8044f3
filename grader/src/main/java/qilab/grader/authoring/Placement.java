package qilab.grader.authoring;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Modifier;
import qilab.grader.compile.javac.Javac;
import qilab.grader.course.Course;
import qilab.grader.course.Exercise;
import qilab.grader.feedback.Source;
import qilab.grader.feedback.Text;

/** Finds files that are misplaced or misnamed in a way that no grading shows. */
final class Placement {
    private final Javac javac = new Javac();

    List<Text> mistakes(Course course, Exercise exercise) {
        List<Text> complaints = new ArrayList<>();
        String open = "exercises/" + exercise.id();
        for (String path : course.files(open).keySet()) {
            String inside = path.substring(open.length() + 1);
            if (inside.matches("(?!skeleton/|given/|examples/).*\\.java")) {
                complaints.add(unread(
                        path, "Move it into skeleton, given or examples.", "請移到 skeleton、given 或 examples 資料夾。"));
            } else if (inside.matches("(?!README\\.zh-TW\\.md$)(?i)readme[._-](zh|tw)[\\w-]*\\.md")) {
                complaints.add(unread(path, "Name it README.zh-TW.md.", "請改名為 README.zh-TW.md。"));
            }
        }
        for (String path : course.files("solutions/" + exercise.id()).keySet()) {
            if (path.matches("solutions/[^/]+/(right/|wrong/)?[^/]+\\.java")) {
                complaints.add(unread(
                        path,
                        "Move it into reference, checks, right/NAME or wrong/NAME, with a folder for each answer.",
                        "請移到 reference、checks、right/名稱 或 wrong/名稱，每個答案各用一個資料夾。"));
            }
        }
        exercise.skeleton().forEach(source -> forStudents(open + "/skeleton/", source, complaints));
        exercise.given().forEach(source -> forStudents(open + "/given/", source, complaints));
        return complaints;
    }

    /** The grader forgives both of these, but a student's own javac and java do not. */
    private void forStudents(String folder, Source source, List<Text> complaints) {
        CompilationUnitTree file = javac.parse(source.text()).tree();
        if (file.getPackageName() != null) {
            complaints.add(Text.of(
                    "{0}: a handout cannot run a class in a package. Remove the package line.",
                    "{0}：發給學生的專案無法執行套件裡的類別。請刪除 package 那一行。", folder + source.path()));
        }
        file.getTypeDecls().stream()
                .filter(ClassTree.class::isInstance)
                .map(ClassTree.class::cast)
                .filter(type -> type.getModifiers().getFlags().contains(Modifier.PUBLIC))
                .map(type -> type.getSimpleName().toString())
                .filter(name -> !source.name().equals(name + ".java"))
                .forEach(name -> complaints.add(Text.of(
                        "{0}: students cannot compile the public class {1} in a file of this name. Put it in {1}.java.",
                        "{0}：檔名和 public 類別 {1} 不同，學生會無法編譯。請把它放在 {1}.java。", folder + source.path(), name)));
    }

    private static Text unread(String path, String cure, String cureZhTw) {
        return Text.of("{0}: nothing reads it.", "{0}：這個檔案不會被讀取。", path).then(Text.of(cure, cureZhTw));
    }
}
