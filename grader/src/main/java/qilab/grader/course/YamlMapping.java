package qilab.grader.course;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.text.similarity.LevenshteinDistance;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Compose;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;
import qilab.grader.feedback.Text;
import qilab.grader.feedback.UsageException;

/** A YAML mapping whose every complaint names the file, the line and the cure. */
final class YamlMapping {
    private final String file;
    private final int line;
    private final Map<String, NodeTuple> entries = new LinkedHashMap<>();

    private YamlMapping(String file, int line, List<NodeTuple> tuples) {
        this.file = file;
        this.line = line;
        for (NodeTuple tuple : tuples) {
            String key = tuple.getKeyNode() instanceof ScalarNode name ? name.getValue() : "";
            if (entries.put(key, tuple) != null) {
                throw mistake(key, Text.tr("it is set twice; keep one"));
            }
        }
    }

    static YamlMapping parse(String file, String yaml) {
        try {
            Node root = new Compose(LoadSettings.builder().build())
                    .composeString(yaml)
                    .orElse(null);
            if (root instanceof MappingNode mapping) {
                return new YamlMapping(file, 1, mapping.getValue());
            }
            throw UsageException.at(file, 1, Text.tr("write one \"name: value\" on each line"));
        } catch (MarkedYamlEngineException e) {
            // A parser notices an unfinished key or quote only on a later line.
            boolean unfinished = String.valueOf(e.getContext()).startsWith("while scanning a");
            int line = (unfinished ? e.getContextMark() : e.getProblemMark())
                    .map(Mark::getLine)
                    .orElse(0);
            throw UsageException.at(
                    file, line + 1, cure(yaml.lines().skip(line).findFirst().orElse(""), e.getProblem()));
        } catch (YamlEngineException e) {
            throw UsageException.at(file, 1, notYaml(e.toString()));
        }
    }

    /** Refuses other names, so that a misspelt one is not ignored. */
    YamlMapping allowing(String... names) {
        for (String key : entries.keySet()) {
            if (!List.of(names).contains(key)) {
                Text cure = Stream.of(names)
                        .filter(name -> LevenshteinDistance.getDefaultInstance()
                                        .apply(name.toLowerCase(Locale.ROOT), key.toLowerCase(Locale.ROOT))
                                <= name.length() / 3)
                        .findFirst()
                        .map(name -> Text.tr("did you mean {0}? Correct it", name))
                        .orElse(Text.tr("use one of {0}", String.join(", ", names)));
                throw mistake(key, Text.tr("unknown name; {0}", cure));
            }
        }
        return this;
    }

    /** In the file's order. */
    Set<String> names() {
        return entries.keySet();
    }

    boolean has(String key) {
        return entries.containsKey(key);
    }

    String string(String key) {
        if (value(key) instanceof ScalarNode scalar && !scalar.getValue().isBlank()) {
            return scalar.getValue().strip();
        }
        throw mistake(key, Text.tr("write one value after the colon"));
    }

    String stringOrEmpty(String key) {
        return value(key) instanceof ScalarNode scalar && scalar.getValue().isBlank() ? "" : string(key);
    }

    /** Every name with its one value, in the file's order. */
    Map<String, String> all() {
        Map<String, String> values = new LinkedHashMap<>();
        entries.keySet().forEach(key -> values.put(key, string(key)));
        return values;
    }

    /** One string for both languages, or a mapping with {@code en} and {@code zh-TW}. */
    Text text(String key) {
        if (!(value(key) instanceof MappingNode)) {
            return Text.plain(string(key));
        }
        YamlMapping languages = section(key).allowing("en", "zh-TW");
        return new Text(languages.string("en"), languages.string(languages.has("zh-TW") ? "zh-TW" : "en"));
    }

    boolean isTranslated(String key) {
        return value(key) instanceof MappingNode && section(key).has("zh-TW");
    }

    int number(String key, int absent, int least, int most) {
        if (!has(key)) {
            return absent;
        }
        String digits = string(key);
        if (!digits.matches("\\d{1,9}") || Integer.parseInt(digits) < least || Integer.parseInt(digits) > most) {
            throw mistake(key, Text.tr("write a whole number from {0} to {1}", least, most));
        }
        return Integer.parseInt(digits);
    }

    boolean flag(String key) {
        if (has(key) && !string(key).matches("(?i)true|false")) {
            throw mistake(key, Text.tr("write true or false"));
        }
        return has(key) && string(key).equalsIgnoreCase("true");
    }

    List<String> strings(String key) {
        if (value(key) instanceof SequenceNode list
                && list.getValue().stream().allMatch(ScalarNode.class::isInstance)) {
            return list.getValue().stream()
                    .map(item -> ((ScalarNode) item).getValue())
                    .toList();
        }
        throw mistake(key, Text.tr("write a list, such as [a, b]"));
    }

    boolean isSection(String key) {
        return value(key) instanceof MappingNode;
    }

    /** A nested mapping; empty if it is absent. */
    YamlMapping section(String key) {
        if (!has(key)) {
            return new YamlMapping(file, line, List.of());
        }
        if (value(key) instanceof MappingNode mapping) {
            return new YamlMapping(file, lineOf(key), mapping.getValue());
        }
        throw mistake(key, Text.tr("write its settings on indented lines below it"));
    }

    /** A list of mappings. */
    List<YamlMapping> sections(String key) {
        if (value(key) instanceof SequenceNode list
                && list.getValue().stream().allMatch(MappingNode.class::isInstance)) {
            return list.getValue().stream()
                    .map(item -> new YamlMapping(file, lineOf(item), ((MappingNode) item).getValue()))
                    .toList();
        }
        throw mistake(key, Text.tr("start each entry on an indented line below it, with \"- name: value\""));
    }

    UsageException mistake(String key, Text cure) {
        return UsageException.at(file, lineOf(key), Text.tr("\"{0}\": {1}", key, cure));
    }

    private Node value(String key) {
        NodeTuple entry = entries.get(key);
        if (entry == null) {
            throw mistake(key, Text.tr("it is missing; add it"));
        }
        return entry.getValueNode();
    }

    private int lineOf(String key) {
        NodeTuple entry = entries.get(key);
        return entry == null ? line : lineOf(entry.getKeyNode());
    }

    private static int lineOf(Node node) {
        return node.getStartMark().map(Mark::getLine).orElse(0) + 1;
    }

    private static Text cure(String line, String reason) {
        if (line.matches(" *\t.*")) {
            return Text.tr("this is not valid YAML; indent with spaces, not tabs");
        }
        if (line.matches("\\s*[\\w-]+(：|:\\S).*")) {
            return Text.tr("this is not valid YAML; write a half-width colon and a space after the name");
        }
        return Text.tr(
                "{0}; put a text with a colon or a special sign in double quotes, and check the indentation",
                notYaml(reason));
    }

    private static Text notYaml(String reason) {
        return Text.tr("this is not valid YAML ({0})", reason);
    }
}
