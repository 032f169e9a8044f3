import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import qilab.grader.check.Failure;
import qilab.grader.check.Student;
import qilab.grader.check.Thrown;
import qilab.grader.feedback.Text;
import qilab.grader.feedback.Visible;

/** Judges {@code parse}. */
final class Reading {
    private static final int MOST = 300;

    /** What the student's code throws for a text that it cannot read. */
    static final List<String> REFUSALS =
            List.of(IllegalArgumentException.class.getName(), NumberFormatException.class.getName());

    private Reading() {}

    /** Each wanted move, written in this form, must be read as itself. */
    static void require(
            Notation notation,
            Student student,
            List<XiangqiCase> cases,
            Predicate<XiangqiCase> wanted,
            Function<Spelling, String> form,
            Text hint) {
        Function<XiangqiCase, String> text = move -> form.apply(new Spelling(move));
        try {
            new XiangqiSearch<String>(
                            student,
                            move -> notation.parse(move.fen(), text.apply(move)),
                            (move, answer) -> Optional.of(move)
                                    .filter(asked -> !asked.subject().equals(answer))
                                    .map(asked -> new Failure(
                                                    "parse(\"{0}\", \"{1}\") should be \"{2}\", but is {3}.",
                                                    "parse(\"{0}\", \"{1}\") 應該是 \"{2}\"，實際上是 {3}。",
                                                    move.fen(),
                                                    text.apply(move),
                                                    move.subject(),
                                                    quoted(answer))
                                            .hint(hint)
                                            .showing(XiangqiDiagram.of(move))))
                    .require(cases, MOST, move -> Cases.isLegal(move) && wanted.test(move));
        } catch (Thrown thrown) {
            throw REFUSALS.contains(thrown.type()) ? thrown.hint(hint) : thrown;
        }
    }

    /** How many moves this text would name if files were always written, whether they are legal or not. */
    static long fitting(XiangqiPosition position, String text) {
        return position.tries().keySet().stream()
                .filter(move ->
                        new Spelling(new XiangqiCase(position, move)).byFile().equals(text))
                .count();
    }

    static String quoted(String answer) {
        return answer == null ? "null" : '"' + Visible.shortened(answer, 20) + '"';
    }
}
