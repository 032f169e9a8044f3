package qilab.grader.intake;

import java.io.IOException;
import java.util.List;
import qilab.grader.feedback.Problem;
import qilab.grader.feedback.Text;
import qilab.grader.feedback.Visible;

/** What a student is told about a file that cannot be graded: what it is, then what to hand in. */
record Wording(String className) {

    static String shown(String path) {
        return Visible.shortened(path, 160);
    }

    static Problem foreign(String path, FileKind kind) {
        return kind.isArchive()
                ? about(path, "{0} is {1}, which cannot be opened here.", "{0} 是{1}，這裡無法開啟。", kind.description())
                : about(path, "{0} is {1}.", "{0} 是{1}。", kind.description());
    }

    static Problem empty(String path) {
        return about(path, "{0} is empty: perhaps it was not saved.", "{0} 是空的，可能還沒存檔。", Text.EMPTY);
    }

    static Problem binary(String path) {
        return about(path, "{0} holds binary data, not Java source code.", "{0} 的內容是二進位資料，不是 Java 原始碼。", Text.EMPTY);
    }

    static Problem pageWithoutCode(String path) {
        return about(
                path,
                "{0} is a web page, a link or a typed answer with no Java class in it.",
                "{0} 是網頁、連結或線上輸入的文字，裡面沒有 Java 類別。",
                Text.EMPTY);
    }

    static Problem unreadable(String path, IOException failure) {
        return Problem.in(shown(path), Unreadable.sentence(path, failure));
    }

    static Problem link(String path) {
        return about(
                path, "{0} is a link, and a zip that holds links is refused.", "{0} 是連結；含有連結的 zip 檔一律不收。", Text.EMPTY);
    }

    static Problem escape(String path) {
        return about(
                path,
                "{0} would be unpacked outside its folder, so the zip is refused.",
                "{0} 解壓縮後會跑到資料夾外面，所以這個 zip 檔不收。",
                Text.EMPTY);
    }

    static Problem past(String path, Limit limit) {
        return about(path, "{0} passes a limit: {1}.", "{0} 超過限制：{1}。", limit.rule());
    }

    /** @param others the first few files that are there instead */
    static Problem noJava(List<String> others) {
        return Problem.of(
                others.isEmpty()
                        ? Text.of("There is no Java file: nothing was handed in.", "沒有 Java 檔：繳交的內容是空的。")
                        : Text.of(
                                "There is no Java file, only: {0}.",
                                "沒有 Java 檔，只有：{0}。",
                                Text.list(others.stream()
                                        .map(path -> Text.plain(shown(path)))
                                        .toList())));
    }

    static Text skipped(Problem problem) {
        return problem.message().then(Text.of("It was left out.", "這個檔案已略過。"));
    }

    Text passedOver(String path) {
        return Text.of(
                "{0} holds another version of {1}. The .java file was graded, and this one was not.",
                "{0} 裡有另一個版本的 {1}。評分的是 .java 檔，不是這一份。", shown(path), className);
    }

    /** The problem, followed by what to do about it. */
    Problem advised(Problem problem) {
        Text advice = Text.of(
                "Hand in your source file {0}.java, by itself or in an ordinary zip with only the Java files that it needs.",
                "請繳交原始檔 {0}.java：可以直接交，也可以和它用到的 Java 檔一起壓成一般的 zip 檔。", className);
        return new Problem(problem.file(), null, problem.message().then(advice), null, null);
    }

    private static Problem about(String path, String en, String zhTw, Text detail) {
        return Problem.in(shown(path), Text.of(en, zhTw, shown(path), detail));
    }
}
