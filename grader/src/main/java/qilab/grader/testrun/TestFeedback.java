package qilab.grader.testrun;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import qilab.grader.check.Failure;
import qilab.grader.compile.CompiledTests;
import qilab.grader.course.Exercise;
import qilab.grader.feedback.Evidence;
import qilab.grader.feedback.Evidence.Place;
import qilab.grader.feedback.Source;
import qilab.grader.feedback.Text;
import qilab.grader.feedback.Visible;
import qilab.grader.proxy.ExceptionHints;
import qilab.grader.proxy.GuardedProgram;
import qilab.grader.proxy.InterruptionFeedback;
import qilab.grader.sandbox.WorkerAnswer;
import qilab.grader.wire.Interruption;
import qilab.grader.wire.InterruptionKind;
import qilab.grader.wire.StackFrame;
import qilab.grader.wire.TestFailure;

/** Tells a student why a test failed: what it compared or met, on which lines, and what the code printed. */
public final class TestFeedback {
    private static final int LINES_SHOWN = 40;
    private static final int FRAMES_SHOWN = 8;
    private static final int SHORT = 100;

    /** JUnit 4 keeps neither value, unless both are strings. */
    private static final Pattern BOTH_VALUES = Pattern.compile("(?s)(.*?)\\s*expected:\\s?<(.*)> but was:\\s?<(.*)>");

    private static final Pattern OTHER_EXCEPTION =
            Pattern.compile("(?i)unexpected exception type thrown.*?expected: ?<(?:[\\w$]+\\.)*([^>]+)>");

    /** AssertJ quotes the stack of an exception that it did not expect. */
    private static final Pattern QUOTED_FRAME = Pattern.compile("\\n *\\t(at\\b.*|a?$|\\.\\.\\..*)");

    private static final Pattern OWN_FRAME =
            Pattern.compile("at " + StackFrame.LOADER + "//\\S*\\.([^.(\\s]+)\\((.+):(\\d{1,9})\\)");

    private final GuardedProgram program;
    private final List<Source> sources;
    private final CompiledTests compiled;
    private final InterruptionFeedback interruptions;

    /** @param sources those of the tests */
    public TestFeedback(Exercise exercise, List<Source> sources, GuardedProgram program, CompiledTests compiled) {
        this.program = program;
        this.sources = sources;
        this.compiled = compiled;
        this.interruptions = new InterruptionFeedback(program, exercise.limits());
    }

    public Failure of(TestEnd.Lost lost) {
        if (lost.answer() instanceof WorkerAnswer.Stopped stopped) {
            return located(interrupted(stopped.halt()), stopped.halt().frames());
        }
        if (lost.answer() instanceof WorkerAnswer.TimedOut late) {
            return printing(
                    located(
                            interruptions.timedOut(
                                    culprit(late.frames()), late, lost.limit(), InterruptionFeedback.ONE_CHECK),
                            late.frames()),
                    late.output());
        }
        return new Failure(Text.tr("The program ended in the middle of this test."));
    }

    public Failure of(TestFailure failure, byte[] output) {
        Interruption cause = failure.cause();
        List<StackFrame> frames = Stream.concat(
                        OWN_FRAME
                                .matcher(failure.assertion())
                                .results()
                                .map(frame -> new StackFrame(
                                        frame.group(2), frame.group(1), Integer.parseInt(frame.group(3)))),
                        cause.frames().stream())
                .toList();
        Failure worded =
                switch (failure.kind()) {
                    case ASSERTION -> assertion(failure);
                    case ASSERTION_ON_EXCEPTION -> interrupted(cause).after(expectation(failure.assertion()));
                    case INTERRUPTION -> interrupted(cause);
                    case UNCOMPILED ->
                        uncompiled(
                                (int) cause.detail(),
                                cause.frames().stream()
                                        .map(StackFrame::method)
                                        .findFirst()
                                        .orElse(""));
                };
        if (!failure.caseName().isEmpty()) {
            worded = worded.after(Text.tr("In the case {0}:", Visible.shortened(failure.caseName(), SHORT)));
        }
        return printing(failure.kind() == TestFailure.Kind.UNCOMPILED ? worded : located(worded, frames), output);
    }

    /** @param where the name of the method or the class that the error is in */
    Failure uncompiled(int number, String where) {
        if (number >= compiled.uncompiled().size()) {
            return new Failure(Text.tr("The result is not what the test expects."));
        }
        CompiledTests.Uncompiled error = compiled.uncompiled().get(number);
        Failure failure = new Failure(error.message())
                .showing(new Evidence.Trace(testPlace(TestClasses.FOLDER + error.file(), error.line(), where)
                        .toList()));
        return error.hint().equals(Text.EMPTY) ? failure : failure.hint(error.hint());
    }

    private Failure interrupted(Interruption cause) {
        Text name = culprit(cause.frames());
        if (cause.ending() != InterruptionKind.THREW) {
            return interruptions.stopped(name, cause);
        }
        return interruptions.thrown(
                name,
                cause,
                List.of(cause.type()),
                ExceptionHints.inATest(
                        cause.type(), !program.places(cause.frames()).isEmpty()));
    }

    /** What an assertion wanted in place of an exception. JUnit's own words would only repeat that exception. */
    private static Text expectation(String assertion) {
        Matcher other = OTHER_EXCEPTION.matcher(assertion);
        if (other.find()) {
            return Text.tr("The test expects {0}.", other.group(1));
        }
        String own = QUOTED_FRAME
                .matcher(assertion)
                .replaceAll("")
                .replaceFirst("(?s)( ==> )?Unexpected exception thrown.*", "");
        return own.isBlank()
                ? Text.EMPTY
                : Text.plain(Visible.shortened(own.replaceAll("\\s+", " ").strip(), 3 * SHORT)
                        .replaceFirst("[.:]?$", "."));
    }

    /** The student's method that the test called. */
    private Text culprit(List<StackFrame> frames) {
        List<Place> places = program.places(frames);
        return places.isEmpty()
                ? Text.tr("The test")
                : Text.plain(places.get(places.size() - 1).method());
    }

    private static Failure assertion(TestFailure failure) {
        String said = QUOTED_FRAME.matcher(failure.assertion()).replaceAll("").strip();
        List<String> compared = failure.compared();
        Matcher both = BOTH_VALUES.matcher(said);
        boolean worded = both.matches();
        if (compared.size() != 2 && worded) {
            compared = List.of(both.group(2), both.group(3));
        }
        if (compared.size() != 2 || compared.get(0).equals(compared.get(1))) {
            return said.isEmpty() ? new Failure(Text.tr("The result is not what the test expects.")) : excerpted(said);
        }
        // What comes before the values is the author's own message, or AssertJ's description.
        String label = worded
                ? both.group(1).replaceFirst("\\s*(==>|[;,])$", "")
                : said.matches("(?s)\\[.*?]\\s.*") ? said.substring(1, said.indexOf(']')) : "";
        Failure difference = difference(compared.get(0), compared.get(1));
        return label.isBlank()
                ? difference
                : difference.after(Text.plain(Visible.shortened(label, 300).replaceFirst("[.:]?$", ":")));
    }

    private static Failure difference(String expected, String actual) {
        List<String> wanted = lines(expected);
        List<String> got = lines(actual);
        int line = Math.max(0, Arrays.mismatch(wanted.toArray(), got.toArray()));
        int column = line >= Math.min(wanted.size(), got.size())
                ? 0
                : Math.max(
                        0,
                        Arrays.mismatch(
                                wanted.get(line).codePoints().toArray(),
                                got.get(line).codePoints().toArray()));
        boolean brief = wanted.size() + got.size() == 2 && Math.max(expected.length(), actual.length()) <= SHORT;
        Text text = brief
                ? Text.tr("Expected {0}, but got {1}.", quoted(wanted.get(0)), quoted(got.get(0)))
                : Text.tr(
                        "The result differs from the expected one in line {0}, at character {1}.",
                        line + 1, column + 1);
        int shown = Math.max(LINES_SHOWN, line + 5);
        Failure failure = new Failure(text);
        return brief && expected.matches("-?[\\d.]+|true|false|null")
                ? failure
                : failure.showing(new Evidence.Diff(
                        wanted.stream().limit(shown).toList(),
                        got.stream().limit(shown).toList(),
                        line + 1,
                        column + 1));
    }

    private static String quoted(String value) {
        return value.isEmpty() || !value.equals(value.strip()) ? '"' + value + '"' : value;
    }

    private static Failure excerpted(String said) {
        return said.lines().count() == 1 || said.length() <= 2 * SHORT
                ? new Failure(Text.plain(Visible.shortened(said.replaceAll("\\s*\n\\s*", " "), 4 * SHORT)))
                : new Failure(Text.tr("The result is not what the test expects."))
                        .showing(excerpt(Text.tr("The test says"), said));
    }

    private static Failure printing(Failure failure, byte[] output) {
        return output.length == 0
                ? failure
                : failure.showing(excerpt(Text.tr("What was printed"), new String(output, UTF_8)));
    }

    private static Evidence excerpt(Text caption, String text) {
        return new Evidence.Excerpt(
                caption,
                text.lines()
                        .limit(LINES_SHOWN)
                        .map(line -> Visible.shortened(line, 3 * SHORT))
                        .toList());
    }

    private static List<String> lines(String text) {
        return Stream.of(text.split("\n", -1)).map(Visible::line).toList();
    }

    /** The student's own lines, and then the test's, in one trace. */
    private Failure located(Failure failure, List<StackFrame> frames) {
        List<Place> own = program.places(frames);
        List<Place> places = Stream.concat(
                        own.stream().limit(FRAMES_SHOWN),
                        frames.stream()
                                .flatMap(frame -> testPlace(frame.file(), frame.line(), frame.method()))
                                .distinct()
                                .limit(3))
                .toList();
        Failure placed = own.isEmpty() ? failure : failure.at(own.get(0));
        return places.isEmpty() ? placed : placed.showing(new Evidence.Trace(places));
    }

    private Stream<Place> testPlace(String file, int line, String method) {
        return sources.stream()
                .filter(source -> line > 0 && file.equals(TestClasses.FOLDER + source.path()))
                .map(source -> GuardedProgram.place(source, line, method));
    }
}
