package qilab.grader.style;

import com.puppycrawl.tools.checkstyle.ModuleFactory;
import com.puppycrawl.tools.checkstyle.PackageObjectFactory;
import com.puppycrawl.tools.checkstyle.api.AbstractViolationReporter;
import com.puppycrawl.tools.checkstyle.api.CheckstyleException;
import java.util.Map;
import qilab.grader.feedback.Text;
import qilab.grader.feedback.UsageException;

/**
 * One check or filter of a configuration.
 *
 * @param origin the element that asks for it
 * @param messages the configuration's own messages, by their keys
 */
record RuleModule(XmlElement origin, Class<?> type, Map<String, String> properties, Map<String, String> messages) {
    static final String LIBRARY = "com.puppycrawl.tools.checkstyle";

    private static final ModuleFactory STANDARD =
            new PackageObjectFactory(LIBRARY + ".filefilters", RuleModule.class.getClassLoader());

    /** Makes Checkstyle's modules and our own, and no other class. */
    static Object create(String name) throws CheckstyleException {
        if (name.equals("SteadyIndentation") || name.equals(SteadyIndentation.class.getName())) {
            return new SteadyIndentation();
        }
        if (name.equals("BracedBody") || name.equals(BracedBody.class.getName())) {
            return new BracedBody();
        }
        if (name.contains(".") && !name.startsWith(LIBRARY + ".")) {
            throw new CheckstyleException(name + " is not one of Checkstyle's modules");
        }
        return STANDARD.createModule(name);
    }

    /** @throws UsageException if there is no such module */
    static Class<?> typeOf(String name, XmlElement origin) {
        try {
            return create(name).getClass();
        } catch (CheckstyleException e) {
            throw origin.mistake(Text.tr("Checkstyle has no module \"{0}\"; correct the name, or remove it", name));
        }
    }

    /** As a configuration spells a class of Checkstyle's. */
    static String shortName(String className) {
        return className.replaceFirst(".*\\.", "").replaceFirst("Check$", "");
    }

    String name() {
        return shortName(type.getName());
    }

    /** Whether it is a check, rather than a filter or a filter's aid. */
    boolean reports() {
        return AbstractViolationReporter.class.isAssignableFrom(type) && !name().equals("SuppressWarningsHolder");
    }

    /** The element that sets a property, or else the module's own. */
    XmlElement originOf(String property) {
        return origin.children().stream()
                .filter(child -> property.equals(child.attributes().get("name")))
                .findFirst()
                .orElse(origin);
    }
}
