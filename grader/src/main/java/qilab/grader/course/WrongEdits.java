package qilab.grader.course;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import qilab.grader.feedback.Source;
import qilab.grader.feedback.Text;
import qilab.grader.feedback.UsageException;

/**
 * The wrong answers that {@code wrong.yaml} gives as replacements in the reference.
 *
 * @param stale one complaint for each answer that is left out because it cannot be made
 */
record WrongEdits(List<Variant> answers, List<Text> stale) {
    static WrongEdits read(String path, YamlMapping file, List<Source> reference) {
        WrongEdits read = new WrongEdits(new ArrayList<>(), new ArrayList<>());
        for (String name : file.names()) {
            try {
                YamlMapping answer = file.section(name).allowing("fails", "edits", "hint", StudentTestRules.ID);
                List<Source> sources = reference;
                for (YamlMapping edit : answer.sections("edits")) {
                    sources = edited(sources, edit.allowing("replace", "with"));
                }
                read.answers.add(Variant.wrong(name, path + " (" + name + ")", sources, answer));
            } catch (UsageException mistake) {
                read.stale.add(mistake.text());
            }
        }
        return read;
    }

    /** Any white space matches any other, so that formatting the reference leaves the edits whole. */
    private static List<Source> edited(List<Source> sources, YamlMapping edit) {
        Pattern old = Pattern.compile(Stream.of(edit.string("replace").split("\\s+", -1))
                .map(Pattern::quote)
                .collect(Collectors.joining("\\s+")));
        long places = sources.stream()
                .flatMap(source -> old.matcher(source.text()).results())
                .count();
        if (places == 0) {
            throw edit.mistake("replace", Text.tr("the reference no longer has this code; copy it from there"));
        }
        if (places > 1) {
            throw edit.mistake("replace", Text.tr("the reference has this code {0} times; quote more of it", places));
        }
        String replacement = Matcher.quoteReplacement(edit.stringOrEmpty("with"));
        return sources.stream()
                .map(source ->
                        new Source(source.path(), old.matcher(source.text()).replaceFirst(replacement)))
                .toList();
    }
}
