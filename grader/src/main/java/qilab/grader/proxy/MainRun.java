package qilab.grader.proxy;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.time.Duration;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import qilab.grader.check.Failure;
import qilab.grader.check.Thrown;
import qilab.grader.feedback.Evidence;
import qilab.grader.feedback.Text;
import qilab.grader.intake.LegacyDecoder;
import qilab.grader.report.RunResult;
import qilab.grader.sandbox.WorkerFault;

/** One run of a submission's own {@code main} for the student to see, with the real clock and real randomness. */
public final class MainRun {
    /** Experiments in {@code main} get more than a check does, yet an endless loop is reported soon. */
    private static final Duration CPU = Duration.ofSeconds(5);

    public static final Text STOPPED = Text.tr("You stopped the program.");
    public static final RunResult STOPPED_EARLY = new RunResult(List.of(), "", STOPPED, List.of());
    private static final Text MORE_INPUT =
            Text.tr("Type all that the program should read into the box \"Input for Run\", then run it again.");

    private final String input;
    private volatile boolean stopped;
    private volatile @Nullable WorkerSession running;

    /** The method to call. */
    interface Entry {
        @SuppressWarnings("IncorrectMainMethod") // It stands for the student's static one.
        void main(String[] arguments);
    }

    /** @param input what the program finds in {@code System.in} */
    public MainRun(String input) {
        this.input = input;
    }

    /** Kills the program, or keeps it from starting. Any thread may call this. */
    public void stop() {
        stopped = true;
        WorkerSession session = running;
        if (session != null) {
            session.cutShort();
        }
    }

    public boolean isStopped() {
        return stopped;
    }

    public RunResult in(WorkerSession session) {
        running = session;
        try {
            return stopped ? STOPPED_EARLY : call(session);
        } catch (WorkerFault fault) {
            if (stopped) {
                return STOPPED_EARLY;
            }
            throw fault;
        }
    }

    private RunResult call(WorkerSession session) {
        session.begin(CPU, false);
        Entry program = new RemoteStudent(session).proxy(Entry.class);
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        try {
            session.printingTo(output, () -> session.asProgram(input, () -> program.main(new String[0])));
            int status = session.exitStatus();
            Text ending = status == 0 ? null : Text.tr("The program ended with System.exit({0}).", status);
            return new RunResult(List.of(), LegacyDecoder.printed(output.toByteArray()), ending, List.of());
        } catch (Failure failure) {
            List<Evidence.Place> trace = failure.evidence().stream()
                    .flatMap(evidence ->
                            evidence instanceof Evidence.Trace frames ? frames.frames().stream() : Stream.empty())
                    .toList();
            // The output may have been cut in the middle of a character, which says nothing about its encoding.
            return new RunResult(
                    List.of(),
                    output.toString(UTF_8),
                    stopped ? STOPPED : explain(session.withCause(failure), session),
                    trace);
        }
    }

    private Text explain(Failure failure, WorkerSession session) {
        Text hint = Objects.requireNonNullElse(failure.hint(), Text.EMPTY);
        if (failure instanceof Thrown thrown
                && !session.readClosedInput()
                && ranOutOfInput(thrown, session.subject())) {
            hint = input.isBlank() ? MORE_INPUT : hint.then(MORE_INPUT);
        }
        return failure.text().then(hint);
    }

    /** At the end of the input a Scanner throws, and a reader gives a null that fails where it is used. */
    private boolean ranOutOfInput(Thrown thrown, GuardedProgram subject) {
        boolean usedNull = thrown.is("NullPointerException") || thrown.is("NumberFormatException");
        boolean readsByIo = mentions(subject, "readln");
        return (readsByIo || mentions(subject, "System.in"))
                && (thrown.type().equals(NoSuchElementException.class.getName())
                        || (usedNull && input.isBlank() && (readsByIo || mentions(subject, "readLine"))));
    }

    private static boolean mentions(GuardedProgram subject, String code) {
        return subject.program().units().values().stream()
                .anyMatch(unit -> unit.source().text().contains(code));
    }
}
