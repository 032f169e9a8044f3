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
    private static final List<String> REFUSALS =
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

    static void requireRefusals(Notation notation) {
        Text none = Text.of("No piece can make such a move.", "沒有任何棋子能走出這一步。");
        for (String text :
                List.of("炮三平五", "馬二進四", "車一進五", "兵五平四", "相三退五", "前炮平五", "C3=5", "H2+4", "炮二平", "炮二平五五", "hello", "")) {
            requireRefusal(notation, XiangqiPosition.START, text, none);
        }
        requireRefusal(notation, XiangqiPosition.START.passed(), "馬8退7", none);
        Text several = Text.of("Two pieces can make such a move.", "有兩顆棋子都能走出這一步。");
        XiangqiPosition pair = XiangqiPosition.with("Ke0 kd9 Ch2 Ch5");
        requireRefusal(notation, pair, "炮二平五", several);
        requireRefusal(notation, pair.turned(), "炮2進1", several);
    }

    static String quoted(String answer) {
        return answer == null ? "null" : '"' + Visible.shortened(answer, 20) + '"';
    }

    private static void requireRefusal(Notation notation, XiangqiPosition position, String text, Text why) {
        Failure failure;
        try {
            failure = new Failure("It returned {0}.", "它卻回傳了 {0}。", quoted(notation.parse(position.fen(), text)));
        } catch (Thrown thrown) {
            if (REFUSALS.contains(thrown.type())) {
                return;
            }
            failure = thrown;
        }
        throw failure.after(Text.of(
                                "parse(\"{0}\", \"{1}\") should throw an IllegalArgumentException.",
                                "parse(\"{0}\", \"{1}\") 應該丟出 IllegalArgumentException。", position.fen(), text)
                        .then(why))
                .hint(
                        "Count the possible moves that fit the text. Only one count gives an answer.",
                        "數數看有幾個可能的著法符合這段文字。只有恰好一個時才有答案。")
                .showing(XiangqiDiagram.of(new XiangqiCase(position, "")));
    }
}
