package qilab.grader.proxy;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import qilab.grader.check.Failure;
import qilab.grader.feedback.Evidence;
import qilab.grader.feedback.Text;
import qilab.grader.report.RunResult;

/** Runs a submission's own {@code main} for the student to see, with the real clock and real randomness. */
public final class MainRun {
    /** Experiments in {@code main} get more than a check does, yet an endless loop is reported soon. */
    private static final Duration CPU = Duration.ofSeconds(5);

    /** The method to call. */
    interface Entry {
        @SuppressWarnings("IncorrectMainMethod") // It stands for the student's static one.
        void main(String[] arguments);
    }

    private MainRun() {}

    public static RunResult of(Session session, String input) {
        session.begin(CPU, false);
        Entry program = new RemoteStudent(session).proxy(Entry.class);
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        try {
            session.printingTo(output, () -> session.asProgram(input, () -> program.main(new String[0])));
            int status = session.exitStatus();
            Text ending = status == 0
                    ? null
                    : Text.of("The program ended with System.exit({0}).", "程式用 System.exit({0}) 結束了。", status);
            return new RunResult(List.of(), Printed.decode(output.toByteArray()), ending, List.of());
        } catch (Failure failure) {
            Text hint = failure.hint();
            List<Evidence.Place> trace = failure.evidence().stream()
                    .flatMap(evidence ->
                            evidence instanceof Evidence.Trace frames ? frames.frames().stream() : Stream.empty())
                    .toList();
            // The output may have been cut in the middle of a character, which says nothing about its encoding.
            return new RunResult(
                    List.of(), output.toString(UTF_8), failure.text().then(hint == null ? Text.EMPTY : hint), trace);
        }
    }
}
