package qilab.web.handmark;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import qilab.grader.feedback.Source;

/** A file of one attempt as a page shows it. */
record CommentedFile(String path, List<CommentedLine> lines) {
    record CommentedLine(String code, List<LineComment> comments) {}

    /** @param comments may include those on other attempts */
    static List<CommentedFile> of(int attempt, List<Source> sources, List<LineComment> comments, NameMask mask) {
        List<CommentedFile> files = new ArrayList<>();
        for (Source source : sources) {
            Map<Integer, List<LineComment>> byLine = comments.stream()
                    .filter(comment ->
                            comment.attempt() == attempt && comment.path().equals(source.path()))
                    .collect(Collectors.groupingBy(LineComment::line));
            List<CommentedLine> lines = new ArrayList<>();
            mask.text(source.text())
                    .lines()
                    .forEach(code ->
                            lines.add(new CommentedLine(code, byLine.getOrDefault(lines.size() + 1, List.of()))));
            files.add(new CommentedFile(mask.text(source.path()), lines));
        }
        return files;
    }
}
