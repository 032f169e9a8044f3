package qilab.grader.style;

import com.puppycrawl.tools.checkstyle.Checker;
import com.puppycrawl.tools.checkstyle.DefaultConfiguration;
import com.puppycrawl.tools.checkstyle.TreeWalker;
import com.puppycrawl.tools.checkstyle.TreeWalkerFilter;
import com.puppycrawl.tools.checkstyle.api.AbstractCheck;
import com.puppycrawl.tools.checkstyle.api.CheckstyleException;
import com.puppycrawl.tools.checkstyle.api.Violation;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.exception.ExceptionUtils;
import qilab.grader.feedback.Source;
import qilab.grader.feedback.Text;
import qilab.grader.feedback.UsageException;

/** Applies modules to one file at a time. Each file gets new modules, so that none remembers another student's code. */
final class CheckstyleRun {
    private final List<RuleModule> modules;
    private final Path scratch;

    CheckstyleRun(List<RuleModule> modules, Path scratch) {
        this.modules = modules;
        this.scratch = scratch;
        // Checkstyle reads an import-control file itself, and would fetch a DTD that it does not know.
        System.setProperty("javax.xml.accessExternalDTD", "");
    }

    /**
     * Empty if Checkstyle cannot make sense of the file.
     *
     * @throws UsageException if a module refuses its settings
     */
    Optional<List<StyleFinding>> findings(Source source) {
        ParsableSource parsable = ParsableSource.of(source);
        try {
            Path file = Files.createTempFile(scratch, "", ".java");
            Files.write(file, parsable.text().getBytes(StandardCharsets.UTF_8));
            return violations(modules, file, parsable.projectPath())
                    .map(violations -> violations.stream()
                            .map(violation -> new StyleFinding(parsable, violation))
                            .filter(StyleFinding::counts)
                            .toList());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            ParserMemory.trim();
        }
    }

    private static Optional<List<Violation>> violations(List<RuleModule> modules, Path file, String path) {
        Checker checker = checker(modules, path);
        List<Violation> violations = new ArrayList<>();
        checker.addListener(new ViolationListener(violations));
        try {
            checker.process(List.of(file.toFile()));
            return Optional.of(violations);
        } catch (CheckstyleException e) {
            boolean unparsable = e.getCause() instanceof CheckstyleException;
            return unparsable ? Optional.empty() : inHalves(modules, file, path);
        } catch (Error wrapped) {
            if (wrapped.getCause() instanceof StackOverflowError) {
                return inHalves(modules, file, path);
            }
            throw wrapped;
        } finally {
            checker.destroy();
        }
    }

    /** One check that breaks down on a file must not silence the others. */
    private static Optional<List<Violation>> inHalves(List<RuleModule> modules, Path file, String path) {
        List<RuleModule> checks = modules.stream().filter(RuleModule::reports).toList();
        if (checks.size() <= 1) {
            return Optional.empty();
        }
        return Stream.of(checks.subList(checks.size() / 2, checks.size()), checks.subList(0, checks.size() / 2))
                .map(left -> modules.stream()
                        .filter(module -> !left.contains(module))
                        .toList())
                .flatMap(half -> violations(half, file, path).stream())
                .reduce((first, second) ->
                        Stream.concat(first.stream(), second.stream()).toList());
    }

    private static Checker checker(List<RuleModule> modules, String path) {
        try {
            return configured(modules, path);
        } catch (CheckstyleException | RuntimeException together) {
            for (RuleModule module : modules) {
                try {
                    configured(List.of(module), path);
                } catch (CheckstyleException | RuntimeException alone) {
                    throw refusal(module, alone);
                }
            }
            throw new IllegalStateException(together);
        }
    }

    /** Modules go under the parent that they need, which for some has changed between Checkstyle's versions. */
    private static Checker configured(List<RuleModule> modules, String path) throws CheckstyleException {
        DefaultConfiguration root = new DefaultConfiguration("Checker");
        DefaultConfiguration walker = new DefaultConfiguration(TreeWalker.class.getName());
        root.addChild(walker);
        for (RuleModule module : modules) {
            DefaultConfiguration child = new DefaultConfiguration(module.type().getName());
            module.properties().forEach((name, value) -> child.addProperty(name, forPath(name, value, path)));
            module.messages().forEach(child::addMessage);
            boolean walks = AbstractCheck.class.isAssignableFrom(module.type())
                    || TreeWalkerFilter.class.isAssignableFrom(module.type());
            (walks ? walker : root).addChild(child);
        }
        Checker checker = new Checker();
        checker.setModuleFactory(RuleModule::create);
        checker.configure(root);
        return checker;
    }

    /** A pattern for files is decided here, or it would be held against a temporary file's path. */
    private static String forPath(String property, String value, String path) {
        if (!property.equals("files") && !property.equals("fileNamePattern")) {
            return value;
        }
        return Pattern.compile(value).matcher(path).find() ? "." : "(?!)";
    }

    private static UsageException refusal(RuleModule module, Exception thrown) {
        List<String> reasons = ExceptionUtils.getThrowableList(thrown).stream()
                .map(cause ->
                        String.valueOf(cause.getMessage()).lines().findFirst().orElse(""))
                .toList();
        XmlElement place = module.properties().keySet().stream()
                .filter(name -> reasons.toString().contains("'" + name + "'")
                        || reasons.get(reasons.size() - 1)
                                .contains(String.valueOf(module.properties().get(name))))
                .findFirst()
                .map(module::originOf)
                .orElse(module.origin());
        return place.mistake(Text.tr(
                "Checkstyle refuses the settings of {0} ({1}); correct them",
                module.name(), reasons.get(reasons.size() - 1)));
    }
}
