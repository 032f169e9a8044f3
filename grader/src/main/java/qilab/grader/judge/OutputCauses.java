package qilab.grader.judge;

import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import qilab.grader.check.TextMismatch;
import qilab.grader.compile.Program;
import qilab.grader.compile.text.Token;
import qilab.grader.feedback.Evidence;
import qilab.grader.feedback.Source;
import qilab.grader.feedback.Text;
import qilab.grader.report.CheckResult;

/**
 * Names causes of wrong text that no check needs to know about: characters that were damaged when a file was saved,
 * chars that were added up, and a writer that swallows output. Each must show both in the student's code and in what the check found.
 */
public final class OutputCauses {
    private static final Pattern ESCAPE = Pattern.compile("\\\\u+(\\p{XDigit}{4})");
    private static final Pattern NOT_ASCII = Pattern.compile("\\P{ASCII}+");

    /** A question mark that ends no sentence, or the replacement character. */
    private static final Pattern LOST = Pattern.compile("\\uFFFD|\\?\\?|(?<![A-Za-z)])\\?");

    private static final Pattern OWN_WRITER =
            Pattern.compile("(?:Writer|PrintStream|BufferedOutputStream)\\s*\\(\\s*System\\.out\\b");
    private static final Pattern CHAR_IN_SUM = Pattern.compile("'\\s*\\+|\\+\\s*'");
    private static final Pattern CHAR = Pattern.compile("\\bchar\\b|charAt|toCharArray|'\\s*\\+|\\+\\s*'");

    private static final int NUMBERS_TRIED = 40;

    /** Text is garbled when it is saved in one of these and opened in another. */
    private static final List<String> ENCODINGS =
            List.of("UTF-8", "x-windows-950", "GBK", "windows-1252", "ISO-8859-1", "windows-31j");

    private final String code;
    private final String literals;
    private final String referenceLiterals;

    public OutputCauses(Program program, List<Source> reference) {
        this.code = program.units().values().stream()
                .filter(unit -> !unit.given())
                .map(unit -> unit.source().text())
                .collect(Collectors.joining("\n"));
        this.literals = literalsIn(code);
        this.referenceLiterals = literalsIn(reference.stream().map(Source::text).collect(Collectors.joining("\n")));
    }

    /** The same results, each with the cause as its hint if it is one of these. */
    public Judgement explain(Judgement judgement) {
        return judgement.with(judgement.results().stream()
                .map(result -> explain(
                        result, Optional.ofNullable(judgement.mismatches().get(result.id()))))
                .toList());
    }

    private CheckResult explain(CheckResult result, Optional<TextMismatch> texts) {
        Text message = result.message();
        if (result.status() != CheckResult.Status.FAILED || message == null) {
            return result;
        }
        Optional<Comparison> compared = comparison(result, texts);
        String wanted = compared.map(Comparison::expected).orElse(referenceLiterals);
        String got = compared.map(Comparison::actual).orElseGet(() -> message.en() + printed(result));
        List<String> missing = NOT_ASCII
                .matcher(compared.isPresent() ? wanted + "\n" + referenceLiterals : wanted)
                .results()
                .map(MatchResult::group)
                .filter(run -> run.chars().anyMatch(c -> c != '？' && literals.indexOf(c) < 0))
                .distinct()
                .limit(40)
                .toList();
        boolean wantsThem = compared.map(Comparison::differsAtWideCharacter).orElse(true);
        boolean showsOddText =
                got.chars().anyMatch(c -> c > 0x7F && literals.indexOf(c) >= 0 && referenceLiterals.indexOf(c) < 0);
        if (wantsThem && showsOddText && missing.stream().anyMatch(run -> isGarbled(run, got))) {
            return result.withHint(
                    Text.tr(
                            "Characters in your file are garbled: it was opened in the wrong encoding, and saved like that. Set your editor to UTF-8, then type or paste them again."));
        }
        if (wantsThem
                && !missing.isEmpty()
                && LOST.matcher(literals).find()
                && compared.map(Comparison::differsAtLostCharacter)
                        .orElseGet(() -> LOST.matcher(got).find()
                                && !LOST.matcher(referenceLiterals).find())) {
            return result.withHint(
                    Text.tr(
                            "Characters were lost when your file was saved in an encoding that lacks them, and question marks took their place. Set your editor to UTF-8, then type or paste them again."));
        }
        if (compared.filter(this::addsChars).isPresent()
                || texts.filter(this::lacksPartByAdding).isPresent()) {
            return result.withHint(
                    Text.tr(
                            "A number stands where characters should. In Java, char + char adds up their codes and gives an int, and so does char + int. To join them, start with a String, as in \"\" + a + b. To get one char, cast with (char)."));
        }
        if (endsEarly(result) && OWN_WRITER.matcher(code).find()) {
            return result.withHint(
                    Objects.requireNonNullElse(result.hint(), Text.EMPTY)
                            .then(
                                    Text.tr(
                                            "You print through a writer around System.out. What it holds appears only after flush or close, and once it is closed, System.out prints nothing more.")));
        }
        return result;
    }

    private static boolean endsEarly(CheckResult result) {
        return result.evidence().stream()
                .anyMatch(evidence -> evidence instanceof Evidence.Diff diff
                        && diff.line() > diff.actual().size());
    }

    /** Two values, or the first lines that differ. */
    private record Comparison(String expected, String actual) {
        int at() {
            return Math.max(0, Arrays.mismatch(expected.toCharArray(), actual.toCharArray()));
        }

        boolean differsAtWideCharacter() {
            return at() < expected.length() && expected.charAt(at()) > 0x7F;
        }

        boolean differsAtLostCharacter() {
            return actual.startsWith("?", at()) || actual.contains("\uFFFD");
        }
    }

    private static Optional<Comparison> comparison(CheckResult result, Optional<TextMismatch> texts) {
        for (Evidence evidence : result.evidence()) {
            if (evidence instanceof Evidence.Diff diff
                    && diff.line() > 0
                    && diff.line()
                            <= Math.min(diff.expected().size(), diff.actual().size())) {
                return Optional.of(new Comparison(
                        diff.expected().get(diff.line() - 1), diff.actual().get(diff.line() - 1)));
            }
        }
        return texts.filter(whole -> !whole.isPart()).map(whole -> new Comparison(whole.expected(), whole.actual()));
    }

    private static String printed(CheckResult result) {
        return result.evidence().stream()
                .flatMap(evidence ->
                        evidence instanceof Evidence.Excerpt excerpt ? excerpt.lines().stream() : Stream.empty())
                .collect(Collectors.joining("\n", "\n", ""));
    }

    private boolean isGarbled(String run, String got) {
        List<Charset> charsets = ENCODINGS.stream()
                .filter(Charset::isSupported)
                .map(Charset::forName)
                .toList();
        return charsets.stream()
                .flatMap(saved -> charsets.stream().map(opened -> new String(run.getBytes(saved), opened)))
                .map(garbled -> garbled.replaceFirst("(?s)[?\\uFFFD\\p{Co}].*", ""))
                .map(garbled -> garbled.substring(0, Math.min(2, garbled.length())))
                .filter(start -> !start.isEmpty()
                        && start.charAt(0) > 0x7F
                        && !referenceLiterals.contains(start.substring(0, 1)))
                .anyMatch(start -> literals.contains(start) && got.indexOf(start.charAt(0)) >= 0);
    }

    /** A check that only looks for a part does not say where it belongs, so any number of the output may stand for it. */
    private boolean lacksPartByAdding(TextMismatch texts) {
        return texts.isPart()
                && Pattern.compile("\\d{3,}")
                        .matcher(texts.actual())
                        .results()
                        .limit(NUMBERS_TRIED)
                        .anyMatch(number -> addsChars(new Comparison(texts.expected(), number.group())));
    }

    /** Whether the number at the first difference is the sum of the codes of the characters that belong there. */
    private boolean addsChars(Comparison lines) {
        int start = lines.at();
        while (start > 0 && Character.isDigit(lines.actual().charAt(start - 1))) {
            start--;
        }
        String expected = lines.expected().substring(start) + " ";
        String actual = lines.actual().substring(start);
        int sum = 0;
        if (!CHAR.matcher(code).find()) {
            return false;
        }
        for (int length = 1; length <= Math.min(expected.length(), 40); length++) {
            sum += expected.charAt(length - 1);
            boolean onlyDigits = expected.substring(0, length).matches("[-\\d. ]+");
            if (!onlyDigits
                    && (actual.startsWith(String.valueOf(sum)) || actual.startsWith(String.valueOf(sum + '\n')))) {
                return true;
            }
        }
        Matcher numberThenChar = Pattern.compile("(\\d{1,8})(\\D)").matcher(expected);
        return numberThenChar.lookingAt()
                && CHAR_IN_SUM.matcher(code).find()
                && code.contains("'" + numberThenChar.group(2) + "'")
                && actual.startsWith(String.valueOf(Integer.parseInt(numberThenChar.group(1))
                        + numberThenChar.group(2).charAt(0)));
    }

    private static String literalsIn(String source) {
        String texts = Token.all(source).stream()
                .flatMap(token -> token.quoted().stream())
                .collect(Collectors.joining("\n"));
        return ESCAPE.matcher(texts)
                .replaceAll(
                        escape -> Matcher.quoteReplacement(Character.toString(Integer.parseInt(escape.group(1), 16))));
    }
}
