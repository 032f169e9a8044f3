package qilab.grader.style;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import qilab.grader.compile.text.Token;
import qilab.grader.course.Exercise;
import qilab.grader.feedback.Source;

/**
 * What the exercise wrote or dictated, for which a student is never blamed. Lines are recognised by their text without
 * white space, wherever they stand.
 *
 * @param lines how often each line of the skeleton and of the given code occurs there
 * @param names the names that a student has no choice about
 */
public record SuppliedCode(List<Source> skeleton, Map<String, Integer> lines, List<String> names) {
    private static final Pattern SPACE = Pattern.compile("\\s+");
    private static final Pattern WORD = Pattern.compile("[\\w$]+");
    private static final Pattern END_OF_PHRASE = Pattern.compile("[{};,].*");

    static SuppliedCode of(Exercise exercise) {
        Map<String, Integer> lines = new HashMap<>();
        Stream.concat(
                        linesOf(exercise.skeleton()),
                        linesOf(exercise.given())
                                .filter(line -> WORD.matcher(line).find()))
                .flatMap(line ->
                        Stream.of(line, line.replaceFirst("(?<=.)//.*", "")).distinct())
                .forEach(line -> lines.merge(line, 1, Integer::sum));
        Set<String> names = Token.words(texts(exercise.skeleton()));
        names.addAll(Token.words(texts(exercise.given())));
        // A name of the reference is dictated if the statement or a comment of the skeleton spells it.
        String told =
                exercise.statement().en() + "\n" + exercise.statement().zhTw() + "\n" + texts(exercise.skeleton());
        Set<String> ofReference = Token.words(texts(exercise.solution().reference()));
        WORD.matcher(told)
                .results()
                .map(MatchResult::group)
                .filter(ofReference::contains)
                .forEach(names::add);
        return new SuppliedCode(exercise.skeleton(), lines, List.copyOf(names));
    }

    /** How many characters of some files' code are not the skeleton's. Comments and white space do not count. */
    int ownCode(List<Source> files) {
        Map<String, Long> supplied =
                statements(skeleton).collect(Collectors.groupingBy(line -> line, Collectors.counting()));
        return statements(files)
                .filter(line -> supplied.merge(line, -1L, Long::sum) < 0)
                .mapToInt(String::length)
                .sum();
    }

    /** Whether each of some files has the code of one of the skeleton's, and no other. */
    boolean isAllOf(List<Source> files) {
        return skeleton.stream()
                .map(SuppliedCode::code)
                .toList()
                .containsAll(files.stream().map(SuppliedCode::code).toList());
    }

    /**
     * Those of the findings that are the student's own doing.
     *
     * @param inSkeleton what the same rules find in the untouched skeleton
     */
    List<StyleFinding> blame(List<StyleFinding> findings, List<StyleFinding> inSkeleton) {
        Set<String> inherited = inSkeleton.stream().map(SuppliedCode::phrase).collect(Collectors.toSet());
        Set<String> dictated = Set.copyOf(names);
        Map<String, Set<String>> excused = new HashMap<>();
        return findings.stream()
                .filter(finding -> !dictated.contains(finding.name()) && !inherited.contains(phrase(finding)))
                .filter(finding -> finding.measuresABody() || !isOnSuppliedLine(finding, excused))
                .toList();
    }

    /** A line such as a lone brace is the skeleton's only as many times as the skeleton has it. */
    private boolean isOnSuppliedLine(StyleFinding finding, Map<String, Set<String>> excused) {
        String line = squeezed(finding.lineText());
        Set<String> places = excused.computeIfAbsent(finding.check() + " " + line, key -> new HashSet<>());
        places.add(finding.file().original().path() + ":" + finding.line());
        return places.size() <= lines.getOrDefault(line, 0);
    }

    /** The rule and the few words that it points at, which stay the same when the rest of their line is edited. */
    private static String phrase(StyleFinding finding) {
        String words = END_OF_PHRASE.matcher(squeezed(finding.pointedAt())).replaceFirst("");
        return finding.check() + " " + (words.isEmpty() ? squeezed(finding.lineText()) : words);
    }

    private static Stream<String> linesOf(List<Source> files) {
        return files.stream().flatMap(file -> file.text().lines()).map(SuppliedCode::squeezed);
    }

    /** Statements and headers, however they are laid out. */
    private static Stream<String> statements(List<Source> files) {
        return files.stream()
                .map(SuppliedCode::code)
                .flatMap(code -> Stream.of(code.split("[{};]")))
                .filter(code -> !code.isEmpty());
    }

    private static String code(Source file) {
        return Token.all(file.text()).stream().map(Token::text).collect(Collectors.joining());
    }

    private static String squeezed(String line) {
        return SPACE.matcher(line).replaceAll("");
    }

    private static List<String> texts(List<Source> files) {
        return files.stream().map(Source::text).toList();
    }
}
