package qilab.grader.style;

import com.puppycrawl.tools.checkstyle.Checker;
import com.puppycrawl.tools.checkstyle.DefaultConfiguration;
import com.puppycrawl.tools.checkstyle.TreeWalker;
import com.puppycrawl.tools.checkstyle.TreeWalkerFilter;
import com.puppycrawl.tools.checkstyle.api.AbstractCheck;
import com.puppycrawl.tools.checkstyle.api.CheckstyleException;
import com.puppycrawl.tools.checkstyle.api.SeverityLevel;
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
        Checker checker = checker(parsable.projectPath());
        List<Violation> violations = new ArrayList<>();
        checker.addListener(new ViolationListener(violations));
        try {
            Path file = Files.createTempFile(scratch, "", ".java");
            Files.write(file, parsable.text().getBytes(StandardCharsets.UTF_8));
            checker.process(List.of(file.toFile()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (CheckstyleException unparsable) {
            return Optional.empty();
        } catch (Error wrapped) {
            if (wrapped.getCause() instanceof StackOverflowError) {
                return Optional.empty();
            }
            throw wrapped;
        } finally {
            checker.destroy();
            ParserMemory.trim();
        }
        return Optional.of(violations.stream()
                .filter(violation -> violation.getSeverityLevel() != SeverityLevel.IGNORE)
                .map(violation -> new StyleFinding(parsable, violation))
                .filter(StyleFinding::isAboutTheOriginal)
                .toList());
    }

    private Checker checker(String path) {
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
                .filter(name -> reasons.toString().contains("'" + name + "'"))
                .findFirst()
                .map(module::originOf)
                .orElse(module.origin());
        return place.mistake(Text.tr(
                "Checkstyle refuses the settings of {0} ({1}); correct them",
                module.name(), reasons.get(reasons.size() - 1)));
    }
}
