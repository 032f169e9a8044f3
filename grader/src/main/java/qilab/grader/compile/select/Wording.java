package qilab.grader.compile.select;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import qilab.grader.feedback.Text;
import qilab.grader.feedback.Visible;

/** What a student is told about the choice of files. */
final class Wording {
    private static final int MOST_LISTED = 6;
    private static final int LONGEST_NAME = 200;

    private Wording() {}

    static Text noClass(String className, Set<String> methods, List<TopClass> found) {
        Text missing = methods.isEmpty()
                ? Text.of("There is no class {0}.", "找不到類別 {0}。", className)
                : Text.of(
                        "There is no class {0}, and no other class has its methods ({1}).",
                        "找不到類別 {0}，其他類別裡也沒有它該有的方法（{1}）。", className, list(methods.stream()));
        Text instead = found.isEmpty()
                ? Text.EMPTY
                : Text.of(
                        "What was handed in declares {0}.",
                        "繳交的檔案裡只有 {0}。", list(found.stream().map(TopClass::name)));
        return missing.then(instead)
                .then(Text.of(
                        "Fill in the skeleton {0}.java and hand that in.", "請完成起始程式 {0}.java，再繳交那個檔案。", className));
    }

    static Text rivals(String className, List<TopClass> versions) {
        return Text.of(
                "There are different versions of {0}, or of the classes that it uses: {1}. Hand in only the one that should be graded.",
                "{0}（或它用到的類別）有不同的版本：{1}。請只繳交要評分的那一份。",
                shown(className),
                list(versions.stream()
                        .map(type ->
                                type.name().equals(className) ? type.path() : type.path() + " (" + type.name() + ")")));
    }

    static Text otherName(String className, TopClass answer) {
        return Text.of(
                "The class {1} in {2} was graded in place of {0}. Please name it {0}.",
                "這次以 {2} 裡的類別 {1} 代替 {0} 來評分。請把它改名為 {0}。", className, shown(answer.name()), shown(answer.path()));
    }

    static Text skeletonLeftOut(TopClass answer, List<TopClass> copies) {
        return Text.of(
                "{0} was graded. The skeleton that was not filled in ({1}) was left out.",
                "評分的是 {0}。還沒作答的起始程式（{1}）已略過。", shown(answer.path()), paths(copies));
    }

    static Text lookalikes(TopClass answer, List<TopClass> others) {
        return Text.of(
                "The class {0} in {1} was graded, not the code with the same methods in {2}.",
                "評分的是 {1} 裡的類別 {0}；{2} 裡雖然有同名的方法，但沒有評分。", shown(answer.name()), shown(answer.path()), paths(others));
    }

    static Text otherVersions(TopClass used, List<TopClass> others) {
        return Text.of(
                "The class {0} was taken from {1}, not from {2}.",
                "類別 {0} 用的是 {1} 的版本，不是 {2} 的。", shown(used.name()), shown(used.path()), paths(others));
    }

    static Text replacedByGiven(TopClass copy) {
        return Text.of(
                "The exercise supplies the class {0}, so your different version in {1} was not used.",
                "類別 {0} 由題目提供，所以沒有採用你在 {1} 裡的不同版本。", copy.name(), shown(copy.path()));
    }

    private static Text paths(List<TopClass> classes) {
        return list(classes.stream().map(TopClass::path));
    }

    private static Text list(Stream<String> names) {
        List<Text> all = names.distinct().map(name -> Text.plain(shown(name))).toList();
        Text first = Text.list(all.subList(0, Math.min(all.size(), MOST_LISTED)));
        return all.size() > MOST_LISTED ? first.then(Text.plain("…")) : first;
    }

    private static String shown(String name) {
        return Visible.shortened(name, LONGEST_NAME);
    }
}
