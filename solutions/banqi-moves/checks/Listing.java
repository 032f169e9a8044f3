import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import qilab.grader.check.Student;
import qilab.grader.feedback.Evidence;
import qilab.grader.feedback.Text;

/** One of the student's two methods that list cells, with the rules that it must follow. */
record Listing(String name, Call call, BiFunction<Mover, Integer, Rule> rules) {
    interface Call {
        List<Integer> cells(char[][] board, int row, int column);
    }

    static Listing steps(BanqiMoves code) {
        return new Listing("steps", code::steps, Mover::step);
    }

    static Listing captures(BanqiMoves code) {
        return new Listing("captures", code::captures, Mover::capture);
    }

    /** Fails on the simplest board where a cell that one of these rules decides is missing or extra. */
    void judge(Student student, List<Mover> movers, Set<Rule> judged) {
        Quiz.ask(student, movers, mover -> question(mover, judged), Mover::simpler);
    }

    private Question<List<Integer>> question(Mover mover, Set<Rule> judged) {
        char[][] board = mover.board().toArray();
        int row = mover.from() / 8;
        int column = mover.from() % 8;
        String written = name + "(board, " + row + ", " + column + ")";
        List<Integer> right = IntStream.range(0, BanqiView.CELLS)
                .filter(to -> rules.apply(mover, to).allows)
                .boxed()
                .toList();
        return new Question<>(written, () -> call.cells(board, row, column))
                .requiring(cells -> {
                    Mismatch mismatch = Mismatch.of(written, right, cells, to -> judged.contains(rule(mover, to)));
                    if (mismatch.exists()) {
                        throw mismatch.failure(written)
                                .hint(rule(mover, mismatch.first()).hint)
                                .showing(draw(mover, mismatch));
                    }
                })
                .keeping(board)
                .showing(() -> List.of(draw(mover, Mismatch.NONE)));
    }

    private Rule rule(Mover mover, String to) {
        return rules.apply(mover, to.equals("null") ? -1 : Integer.parseInt(to));
    }

    private static Evidence draw(Mover mover, Mismatch mismatch) {
        Text caption = Text.of("The marked piece is on cell {0}.", "標出來的棋子在第 {0} 格。", mover.from());
        return mover.board()
                .draw(
                        caption.then(mismatch.key()),
                        cell -> cell == mover.from(),
                        cell -> mismatch.sign(String.valueOf(cell)));
    }
}
