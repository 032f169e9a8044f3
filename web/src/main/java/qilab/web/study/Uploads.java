package qilab.web.study;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import qilab.grader.feedback.Source;

/** Decides what the editor holds after an upload. */
final class Uploads {
    private Uploads() {}

    /**
     * One file takes the skeleton's name, whatever a browser has made of it ({@code Banqi (1).java}). Where the
     * skeleton has several files, one file replaces only its namesake. Anything else replaces everything.
     */
    static List<Source> place(List<Source> uploaded, List<Source> editor, List<Source> skeleton) {
        Source first = uploaded.get(0);
        if (uploaded.size() == 1 && skeleton.size() == 1) {
            return List.of(new Source(skeleton.get(0).path(), first.text()));
        }
        if (uploaded.size() == 1 && editor.stream().anyMatch(file -> file.name().equals(first.name()))) {
            return editor.stream()
                    .map(file -> file.name().equals(first.name()) ? new Source(file.path(), first.text()) : file)
                    .toList();
        }
        Map<String, Source> files = new LinkedHashMap<>();
        for (Source file : uploaded) {
            String path = EditorForm.pathFor(file, files.size() + 1);
            String unique = files.containsKey(path) ? (files.size() + 1) + "/" + path : path;
            files.put(unique, new Source(unique, file.text()));
        }
        return List.copyOf(files.values());
    }
}
