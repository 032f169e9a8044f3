package qilab.grader.style;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.MessageFormat;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import qilab.grader.course.StyleSettings;
import qilab.grader.feedback.Source;
import qilab.grader.feedback.Text;
import qilab.grader.feedback.UsageException;

/**
 * Reads a Checkstyle configuration into a flat list of modules. Checkstyle's own loader would not say on which line a
 * mistake is, and would follow a configuration to any file or URL.
 */
final class RuleSetReader {
    private static final Pattern REFERENCE = Pattern.compile("\\$\\$|\\$\\{([^}]*)}");

    /** Build tools set these to a folder. Here only a file's name counts. */
    private static final Set<String> FOLDERS =
            Set.of("config_loc", "samedir", "basedir", "project_loc", "project.basedir");

    private static final Set<String> INHERITED = Set.of("severity", "tabWidth");
    private static final Set<String> FILE_PROPERTIES = Set.of("file", "headerFile", "headerFiles");

    /** What Checker and TreeWalker are told about running, which qilab decides. */
    private static final Set<String> OUR_AFFAIR = Set.of(
            "basedir",
            "cacheFile",
            "charset",
            "fileExtensions",
            "haltOnException",
            "id",
            "localeCountry",
            "localeLanguage",
            "skipFileOnJavaParseException",
            "javaParseExceptionSeverity");

    /** Grading forgives a file's name and folder, and a student hands in no package-info.java. */
    private static final Set<String> NOT_ABOUT_CODE =
            Set.of("OuterTypeFilename", "JavadocPackage", "RegexpOnFilename", "Translation");

    /** The functions of XPath that reach beyond the syntax tree. */
    private static final Pattern READING_FUNCTION = Pattern.compile(
            "(?<![\\w-])(doc|doc-available|collection|uri-collection|unparsed-text[\\w-]*|json-doc|parse-xml[\\w-]*|transform"
                    + "|load-xquery-module|function-lookup|[\\w-]*environment-variables?)\\s*[(#]");

    private final StyleSettings settings;
    private final Path scratch;
    private final List<RuleModule> modules = new ArrayList<>();

    private RuleSetReader(StyleSettings settings, Path scratch) {
        this.settings = settings;
        this.scratch = scratch;
    }

    /**
     * @param scratch gets a copy of each file that a module has to open
     * @throws UsageException with the file and the line of a mistake
     */
    static List<RuleModule> read(StyleSettings settings, Path scratch) {
        XmlElement root = XmlElement.rootOf(
                settings.files().isEmpty()
                        ? builtIn(settings.rules())
                        : settings.files().get(0));
        if (!root.name().equals("module")
                || !RuleModule.shortName(root.required("name")).equals("Checker")) {
            throw root.mistake(
                    Text.tr("this is no Checkstyle configuration, which starts with {0}", "<module name=\"Checker\">"));
        }
        RuleSetReader reader = new RuleSetReader(settings, scratch);
        reader.add(root, Map.of());
        if (reader.modules.stream().noneMatch(RuleModule::reports)) {
            throw root.mistake(Text.tr("it has no rule that qilab can apply; add one"));
        }
        return reader.modules;
    }

    private static Source builtIn(String name) {
        String resource = name.equals(StyleSettings.BEGINNERS) ? "beginners.xml" : "/" + name;
        try (InputStream in = Objects.requireNonNull(RuleSetReader.class.getResourceAsStream(resource), resource)) {
            return new Source(name, new String(in.readAllBytes(), UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void add(XmlElement element, Map<String, String> inherited) {
        String name = RuleModule.shortName(element.required("name"));
        boolean isParent = name.equals("Checker") || name.equals("TreeWalker");
        Map<String, String> properties = new LinkedHashMap<>();
        Map<String, String> messages = new HashMap<>();
        List<XmlElement> children = new ArrayList<>();
        for (XmlElement child : element.children()) {
            if (child.name().equals("property")) {
                addProperty(child, isParent, properties);
            } else if (child.name().equals("message")) {
                messages.put(child.required("key"), pattern(child));
            } else if (child.name().equals("module") && isParent) {
                children.add(child);
            } else if (!child.name().equals("metadata")) {
                throw child.misplaced();
            }
        }
        if (isParent) {
            inherited.forEach(properties::putIfAbsent);
            children.forEach(child -> add(child, properties));
        } else if (!NOT_ABOUT_CODE.contains(name) && OlderRules.update(name, properties)) {
            RuleModule module =
                    new RuleModule(element, RuleModule.typeOf(element.required("name"), element), properties, messages);
            if (module.reports()) {
                inherited.forEach(properties::putIfAbsent);
            }
            add(module);
        }
    }

    private void addProperty(XmlElement property, boolean ofParent, Map<String, String> properties) {
        String name = property.required("name");
        if (ofParent && OUR_AFFAIR.contains(name)) {
            return;
        }
        // A name with a dot or a bracket would be taken for a path to another object's property.
        if (ofParent ? !INHERITED.contains(name) : !name.matches("[a-z]\\w*")) {
            throw property.mistake(Text.tr("there is no property \"{0}\" here; correct the name", name));
        }
        String value = expanded(property);
        if ((name.equals("severity") && !value.strip().toLowerCase(Locale.ROOT).matches("ignore|info|warning|error"))
                || (name.equals("tabWidth") && !value.matches("[1-9]\\d?"))) {
            throw badValue(property, name, value);
        }
        properties.merge(name, value, (first, next) -> first + "," + next);
    }

    /** Checkstyle would stumble over a bad pattern only once a student breaks the rule. */
    private static String pattern(XmlElement message) {
        String pattern = message.required("value");
        try {
            new MessageFormat("").applyPattern(pattern);
            return pattern;
        } catch (IllegalArgumentException e) {
            throw badValue(message, message.required("key"), pattern);
        }
    }

    private static UsageException badValue(XmlElement element, String name, String value) {
        return element.mistake(Text.tr("\"{0}\" cannot be \"{1}\"; correct it", name, value));
    }

    private String expanded(XmlElement property) {
        Matcher reference = REFERENCE.matcher(property.required("value"));
        StringBuilder value = new StringBuilder();
        while (reference.find()) {
            String name = reference.group(1);
            String known =
                    name == null ? "$" : settings.properties().getOrDefault(name, FOLDERS.contains(name) ? "." : null);
            if (known == null && property.attributes().containsKey("default")) {
                return property.required("default");
            } else if (known == null) {
                throw property.mistake(Text.tr(
                        "{0} has no value; set it under \"properties\" of \"style\" in exercise.yaml",
                        reference.group()));
            }
            reference.appendReplacement(value, Matcher.quoteReplacement(known));
        }
        return reference.appendTail(value).toString();
    }

    private void add(RuleModule module) {
        Map<String, String> properties = module.properties();
        Matcher reading = READING_FUNCTION.matcher(properties.getOrDefault("query", ""));
        if (reading.find()) {
            throw module.originOf("query")
                    .mistake(Text.tr("a query may look only at the code, so it cannot call {0}", reading.group(1)));
        }
        if (module.name().matches("Suppression(Xpath)?Filter")) {
            boolean optional = Boolean.parseBoolean(properties.get("optional"));
            String path = properties.get("file");
            if (path != null && (!optional || beside(path).isPresent())) {
                addSuppressions(XmlElement.rootOf(neighbour(module, "file", path)));
            }
            return;
        }
        if (module.name().equals("PackageDeclaration")) {
            properties.put("matchDirectoryStructure", "false");
        }
        FILE_PROPERTIES.forEach(key -> properties.computeIfPresent(key, (unused, paths) -> copies(module, key, paths)));
        modules.add(module);
    }

    /** Each line of a suppressions file becomes a filter of its own, whose mistakes can then be placed. */
    private void addSuppressions(XmlElement root) {
        if (!root.name().equals("suppressions")) {
            throw root.misplaced();
        }
        for (XmlElement entry : root.children()) {
            String filter =
                    switch (entry.name()) {
                        case "suppress" -> "SuppressionSingleFilter";
                        case "suppress-xpath" -> "SuppressionXpathSingleFilter";
                        default -> throw entry.misplaced();
                    };
            add(new RuleModule(entry, RuleModule.typeOf(filter, entry), new HashMap<>(entry.attributes()), Map.of()));
        }
    }

    private String copies(RuleModule module, String property, String paths) {
        List<String> copies = new ArrayList<>();
        for (String path : paths.split(",", -1)) {
            Source file = neighbour(module, property, path.strip());
            if (property.equals("file")) {
                XmlElement.rootOf(file);
            }
            try {
                Path copy = Files.writeString(Files.createTempFile(scratch, "", ""), file.text());
                copies.add(copy.toUri().toString().replace(",", "%2C"));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return String.join(",", copies);
    }

    private Source neighbour(RuleModule module, String property, String path) {
        return beside(path)
                .orElseThrow(() -> module.originOf(property)
                        .mistake(Text.tr(
                                "{0} is not beside the configuration, and qilab reads no other folder and no URL; put the file there",
                                path)));
    }

    private Optional<Source> beside(String path) {
        String name = path.replaceFirst(".*[/\\\\]", "");
        return settings.files().stream()
                .filter(file -> file.name().equals(name))
                .findFirst();
    }
}
