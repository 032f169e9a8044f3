import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import qilab.grader.check.Check;
import qilab.grader.check.Referee;
import qilab.grader.check.Remarks;
import qilab.grader.check.Structure;
import qilab.grader.check.Student;
import qilab.grader.feedback.Text;

class BanqiChecks {
    private static final int PIECES = ShuffleRules.PIECES;

    /** The board at the top of the statement. */
    private static final int[] SAMPLE = {
        25, 15, 16, 3, 11, 27, 12, 28, 7, 23, 21, 9, 13, 17, 1, 29, 19, 0, 30, 24, 4, 8, 31, 22, 20, 26, 5, 14, 18, 10,
        2, 6
    };

    @Check(id = "swap", points = 10, title = "swap exchanges two cells", titleZhTw = "swap 會交換兩格")
    void exchangesTwoCells(Banqi banqi, Student student) {
        ShuffleRules.exchangesTwoCells(banqi, student, new int[] {25, 15, 16, 3}, SAMPLE);
    }

    @Check(
            id = "permutation",
            points = 15,
            title = "shuffle moves the pieces and keeps them all",
            titleZhTw = "shuffle 會移動棋子，而且一顆也不少")
    void keepsThePieces(Banqi banqi, Student student, Remarks remarks) {
        int[] board = ShuffleRules.ordered(PIECES);
        boolean moved = ShuffleRules.keepsThePieces(banqi, student, board, 150);
        if (!ShuffleRules.keepsThePieces(banqi, student, SAMPLE, 50) && !moved) {
            throw ShuffleRules.nothingMoved(PIECES);
        }
        banqi.shuffle(board, student.random(0));
        if (IntStream.of(board).allMatch(id -> id >= 0 && id < PIECES)) {
            remarks.show(BanqiSet.board(
                    Text.of("A board dealt by your shuffle", "你的 shuffle 洗出來的一盤棋"),
                    BanqiSet.names(board),
                    cell -> false,
                    true));
        }
    }

    @Check(
            id = "seeded",
            points = 10,
            needs = "permutation",
            title = "The same seed gives the same board",
            titleZhTw = "相同的種子洗出相同的盤面")
    void followsTheSeed(Banqi banqi, Student student) {
        ShuffleRules.followsTheSeed(banqi, student);
    }

    @Check(
            id = "mixed",
            points = 20,
            needs = "permutation",
            cpuSeconds = 10,
            title = "The pieces are well mixed",
            titleZhTw = "棋子洗得夠亂")
    void mixesWell(Banqi banqi, Referee referee, Remarks remarks) {
        Referee.Sample sample = referee.sample(banqi::shuffle, PIECES, Mixing.SHUFFLES);
        Mixing.require(sample);
        sample.bias().ifPresent(bias -> {
            remarks.say(Text.of("Mixed well enough, but not quite fairly.", "洗得夠亂了，不過還不算完全公平。")
                    .then(bias));
            remarks.hint(Text.of(
                    "That costs no points here. The exercise fair-shuffle shows how to make every board equally likely.",
                    "這在本題不會扣分。fair-shuffle 這個練習會教你怎麼讓每一種盤面的機會都一樣。"));
            remarks.show(sample.heatMap());
        });
    }

    @Check(id = "board", points = 25, title = "printBoard prints the board", titleZhTw = "printBoard 會印出棋盤")
    void printsTheBoard(Banqi banqi, Student student) {
        List<Printout> printouts = new ArrayList<>();
        for (int[] pieces : boards()) {
            int[] given = pieces.clone();
            printouts.add(new Printout(pieces, given, student.output(() -> banqi.printBoard(given))));
        }
        for (Printout printout : printouts) {
            if (!printout.isRight()) {
                boolean pieces = printouts.stream().allMatch(Printout::hasRightPieces);
                boolean frame = printouts.stream().allMatch(Printout::hasRightFrame);
                throw printout.failure(printout != printouts.get(0)).earning(pieces ? 15 : frame ? 10 : 0);
            }
        }
    }

    @Check(
            id = "one-loop",
            points = 10,
            title = "shuffle is one loop that calls swap",
            titleZhTw = "shuffle 只用一個迴圈，並呼叫 swap")
    void shufflesInOneLoop(Banqi banqi, Student student, Structure structure) {
        OneLoop.require(banqi, student, structure);
    }

    @Check(id = "two-loops", points = 10, title = "printBoard uses two nested loops", titleZhTw = "printBoard 使用雙層迴圈")
    void printsInTwoLoops(Banqi banqi, Structure structure) {
        TwoLoops.require(
                structure.watch(() -> banqi.printBoard(SAMPLE.clone())),
                () -> structure.watch(() -> banqi.printBoard(ShuffleRules.ordered(PIECES))));
    }

    private static List<int[]> boards() {
        List<int[]> boards = new ArrayList<>(List.of(SAMPLE, ShuffleRules.ordered(PIECES)));
        List<Integer> ids = new ArrayList<>(IntStream.range(0, PIECES).boxed().toList());
        Random random = new Random(1);
        while (boards.size() < 6) {
            Collections.shuffle(ids, random);
            boards.add(ids.stream().mapToInt(Integer::intValue).toArray());
        }
        return boards;
    }
}
