package qilab.grader.style;

import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.xml.XMLConstants;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParser;
import javax.xml.parsers.SAXParserFactory;
import org.jspecify.annotations.Nullable;
import org.xml.sax.Attributes;
import org.xml.sax.InputSource;
import org.xml.sax.Locator;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.ext.DefaultHandler2;
import org.xml.sax.helpers.LocatorImpl;
import qilab.grader.feedback.Source;
import qilab.grader.feedback.Text;
import qilab.grader.feedback.UsageException;

/** An element of a course's XML file, which knows where it stands. Reading one opens no DTD and no other file. */
record XmlElement(String file, int line, String name, Map<String, String> attributes, List<XmlElement> children) {
    /** @throws UsageException if it is not well-formed, or would bring in another file */
    static XmlElement rootOf(Source source) {
        TreeBuilder tree = new TreeBuilder(source.path());
        try {
            SAXParserFactory factory = SAXParserFactory.newDefaultInstance();
            factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
            factory.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
            SAXParser parser = factory.newSAXParser();
            parser.setProperty("http://xml.org/sax/properties/declaration-handler", tree);
            parser.parse(new InputSource(new StringReader(source.text())), tree);
            return tree.open.getFirst().children().get(0);
        } catch (SAXParseException e) {
            throw UsageException.at(
                    source.path(),
                    Math.max(1, e.getLineNumber()),
                    Text.tr("this is not valid XML ({0})", String.valueOf(e.getMessage())));
        } catch (SAXException | IOException | ParserConfigurationException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    String required(String attribute) {
        String value = attributes.get(attribute);
        if (value == null) {
            throw mistake(Text.tr("<{0}> needs the attribute \"{1}\"; add it", name, attribute));
        }
        return value;
    }

    UsageException misplaced() {
        return mistake(Text.tr("<{0}> does not belong here; correct or remove it", name));
    }

    UsageException mistake(Text cure) {
        return UsageException.at(file, line, cure);
    }

    private static final class TreeBuilder extends DefaultHandler2 {
        private final String file;
        private final Deque<XmlElement> open = new ArrayDeque<>();
        private Locator place = new LocatorImpl();

        TreeBuilder(String file) {
            this.file = file;
            open.push(new XmlElement(file, 1, "", Map.of(), new ArrayList<>()));
        }

        @Override
        public void setDocumentLocator(Locator locator) {
            place = locator;
        }

        @Override
        public void externalEntityDecl(String name, @Nullable String publicId, String systemId) {
            throw UsageException.at(
                    file,
                    place.getLineNumber(),
                    Text.tr("the entity \"{0}\" would read another file; write its text in place", name));
        }

        @Override
        public void startElement(String uri, String localName, String name, Attributes attributes) {
            Map<String, String> values = new HashMap<>();
            for (int i = 0; i < attributes.getLength(); i++) {
                values.put(attributes.getQName(i), attributes.getValue(i));
            }
            XmlElement element = new XmlElement(file, place.getLineNumber(), name, values, new ArrayList<>());
            open.getFirst().children().add(element);
            open.push(element);
        }

        @Override
        public void endElement(String uri, String localName, String name) {
            open.pop();
        }
    }
}
