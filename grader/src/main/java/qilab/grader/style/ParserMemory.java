package qilab.grader.style;

import com.puppycrawl.tools.checkstyle.grammar.java.JavaLanguageParser;
import com.puppycrawl.tools.checkstyle.grammar.javadoc.JavadocCommentsParser;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.antlr.v4.runtime.atn.ParserATNSimulator;
import org.apache.commons.lang3.reflect.FieldUtils;

/**
 * Checkstyle's parsers remember every decision in static tables. That makes the next file quicker, but a hundred
 * different files would fill the heap that javac needs too.
 */
final class ParserMemory {
    /** About 15 MiB. Answers to one exercise are alike, and need far less. */
    private static final int MOST_ENTRIES = 200_000;

    private ParserMemory() {}

    static void trim() {
        List<ParserATNSimulator> parsers = List.of(
                new JavaLanguageParser(null).getInterpreter(), new JavadocCommentsParser(null).getInterpreter());
        if (parsers.stream().mapToLong(ParserMemory::entries).sum() > MOST_ENTRIES) {
            parsers.forEach(ParserMemory::clear);
        }
    }

    private static long entries(ParserATNSimulator parser) {
        return parser.getSharedContextCache().size()
                + Stream.of(parser.decisionToDFA)
                        .flatMap(decision -> decision.states.keySet().stream())
                        .mapToLong(state -> state.configs.size())
                        .sum();
    }

    private static void clear(ParserATNSimulator parser) {
        parser.clearDFA();
        try {
            // ANTLR has no method that empties it.
            ((Map<?, ?>) FieldUtils.readField(parser.getSharedContextCache(), "cache", true)).clear();
        } catch (IllegalAccessException impossible) {
            throw new IllegalStateException(impossible);
        }
    }
}
