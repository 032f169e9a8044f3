package qilab.grader.studenttests;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import qilab.grader.check.Failure;
import qilab.grader.course.Variant;
import qilab.grader.feedback.Evidence;
import qilab.grader.feedback.Text;
import qilab.grader.feedback.Visible;
import qilab.grader.judge.ScoredCheck;
import qilab.grader.report.CheckResult;
import qilab.grader.studenttests.PreparedTests.Flaw;

/**
 * Turns what a student's tests did into points and words.
 *
 * @param flaws the parts of the tests that could not be used
 */
record StudentTestFeedback(FaultHunt.Result hunt, List<Flaw> flaws, OwnCodeRun own) {
    private static final int MOST_LINES = 30;
    private static final int MOST_FLAWS = 5;
    private static final int MOST_FAILURES = 3;
    private static final int LONGEST_NAME = 120;

    /** The points are rounded down, so a missed fault always costs one. */
    CheckResult as(ScoredCheck check) {
        List<Evidence> evidence = Stream.of(shownFlaws(), verdicts(), ownFailures(), coverage())
                .flatMap(List::stream)
                .toList();
        if (hunt.missed().isEmpty()) {
            return check.passed(message(), null, evidence);
        }
        Failure failure =
                new Failure(message()).earning(check.points() * hunt.caught().size() / faults());
        evidence.forEach(failure::showing);
        if (!hunt.verdicts().isEmpty()) {
            hunt.missed().stream()
                    .map(Variant::hint)
                    .filter(hint -> !hint.equals(Text.EMPTY))
                    .distinct()
                    .reduce(Text::then)
                    .ifPresent(failure::hint);
        }
        return check.failed(failure, null).showingNoCall();
    }

    private int faults() {
        return hunt.caught().size() + hunt.missed().size();
    }

    private Text message() {
        if (hunt.verdicts().isEmpty()) {
            Text missed = Text.tr("Faults missed: {0} of {0}.", faults());
            return missed.then(
                    flaws.isEmpty()
                            ? Text.tr(
                                    "No test was found. Hand in a JUnit class beside your answer, in a file of its own, with methods that are marked @Test.")
                            : Text.tr("None of your tests could be run."));
        }
        Text counts = hunt.missed().isEmpty()
                ? Text.tr("Your tests were run on faulty answers, and caught every fault ({0} of {0}).", faults())
                : Text.tr(
                        "Your tests were run on faulty answers. They caught {0} of {1} faults, and missed {2}.",
                        hunt.caught().size(), faults(), hunt.missed().size());
        return hunt.cutShort()
                ? counts.then(Text.tr(
                        "Any tests that are not listed were left out: those before them took too long, or there are more than {0}.",
                        RunBudget.MOST_TESTS))
                : counts;
    }

    private List<Evidence> shownFlaws() {
        return flaws.stream()
                .distinct()
                .sorted(Comparator.comparing((Flaw flaw) -> flaw.file().path()).thenComparing(Flaw::line))
                .limit(MOST_FLAWS)
                .<Evidence>map(flaw -> new Evidence.Excerpt(
                        flaw.message(),
                        List.of(quoted(
                                flaw.file().path(), flaw.line(), flaw.file().quote(flaw.line())))))
                .toList();
    }

    /** An id is made of the names of a class and a method, which no result of the reference can have entered. */
    private List<Evidence> verdicts() {
        List<Evidence> groups = new ArrayList<>();
        for (TestVerdict verdict : TestVerdict.values()) {
            List<String> names = hunt.verdicts().entrySet().stream()
                    .filter(test -> test.getValue() == verdict)
                    .map(test -> Visible.shortened(test.getKey(), LONGEST_NAME))
                    .toList();
            if (!names.isEmpty()) {
                groups.add(excerpt(caption(verdict), names));
            }
        }
        return groups;
    }

    private static Text caption(TestVerdict verdict) {
        return switch (verdict) {
            case CAUGHT_A_FAULT -> Text.tr("Tests that caught a fault");
            case PASSES -> Text.tr("Tests that pass on the reference solution, and caught no fault");
            case ASSERTS_NOTHING -> Text.tr("Tests that catch nothing, as they assert nothing about a result");
            case FAILS -> Text.tr("Tests that catch nothing, as they fail on the reference solution");
            case UNSTEADY -> Text.tr("Tests that catch nothing, as they depend on chance or on other tests");
            case NEVER_ENDS -> Text.tr("Tests that catch nothing, as they do not end on the reference solution");
            case SET_ASIDE -> Text.tr("Tests that were set aside, as they reach code that cannot be used");
            case SKIPPED -> Text.tr("Tests that are disabled, or stopped at an assumption");
            case OVERLOOKED ->
                Text.tr(
                        "Tests that JUnit does not run. A test is void, and neither private nor static. An inner class needs @Nested, and JUnit 4 needs a public class");
        };
    }

    /** Those that pass on the reference come first, since they have found a fault of the student's. */
    private List<Evidence> ownFailures() {
        List<Evidence> shown = new ArrayList<>();
        own.failures().entrySet().stream()
                .sorted(Comparator.comparing(test -> !passesOnTheReference(test.getKey())))
                .limit(MOST_FAILURES)
                .forEach(test -> shown.add(ownFailure(test)));
        List<String> others = own.failures().keySet().stream()
                .sorted(Comparator.comparing(id -> !passesOnTheReference(id)))
                .skip(MOST_FAILURES)
                .map(id -> Visible.shortened(id, LONGEST_NAME))
                .toList();
        if (!others.isEmpty()) {
            shown.add(excerpt(Text.tr("Other tests that fail on your own code"), others));
        }
        return shown;
    }

    private boolean passesOnTheReference(String id) {
        return hunt.verdicts().getOrDefault(id, TestVerdict.FAILS).compareTo(TestVerdict.FAILS) < 0;
    }

    private static Evidence ownFailure(Map.Entry<String, Failure> test) {
        List<String> places = test.getValue().evidence().stream()
                .flatMap(part -> part instanceof Evidence.Trace trace ? trace.frames().stream() : Stream.empty())
                .map(place -> quoted(place.file(), place.line(), place.code()))
                .toList();
        String name = Visible.shortened(test.getKey(), LONGEST_NAME);
        return new Evidence.Excerpt(
                Text.tr("{0} fails on your own code.", name)
                        .then(test.getValue().text()),
                places.isEmpty() ? List.of(name) : places);
    }

    private List<Evidence> coverage() {
        List<String> lines = own.neverRun().stream()
                .map(place -> quoted(place.file(), place.line(), place.code()))
                .toList();
        return lines.isEmpty()
                ? List.of()
                : List.of(excerpt(Text.tr("Lines of your own code that your tests never ran"), lines));
    }

    private static String quoted(String path, int line, String code) {
        return Visible.line(path) + (line > 0 ? ":" + line + "  " + code : "");
    }

    private static Evidence excerpt(Text caption, List<String> lines) {
        Stream<String> rest = lines.size() > MOST_LINES ? Stream.of("… +" + (lines.size() - MOST_LINES)) : Stream.of();
        return new Evidence.Excerpt(
                caption, Stream.concat(lines.stream().limit(MOST_LINES), rest).toList());
    }
}
