import qilab.grader.check.Check;
import qilab.grader.check.Failure;
import qilab.grader.check.Referee;
import qilab.grader.check.Structure;
import qilab.grader.check.Student;
import qilab.grader.check.Thrown;
import qilab.grader.feedback.Text;

class FairShuffleChecks {
    private static final int[] LENGTHS = {32, 0, 1, 2, 3, 4, 5, 8, 31, 33, 100, 257, 1_000};

    @Check(id = "swap", points = 10, title = "swap exchanges two cells", titleZhTw = "swap 會交換兩格")
    void exchangesTwoCells(Shuffling code, Student student) {
        int[] extremes = {Integer.MAX_VALUE, -7, Integer.MIN_VALUE, -7, 70_000};
        ShuffleRules.exchangesTwoCells(code, student, new int[] {25, 15, 16, 3}, extremes, ShuffleRules.ordered(300));
    }

    @Check(
            id = "permutation",
            points = 15,
            title = "shuffle moves the pieces and keeps them all",
            titleZhTw = "shuffle 會移動棋子，而且一顆也不少")
    void keepsThePieces(Shuffling code, Student student) {
        for (int length : LENGTHS) {
            try {
                boolean moved =
                        ShuffleRules.keepsThePieces(code, student, ShuffleRules.ordered(length), length > 33 ? 2 : 60);
                if (!moved && length == ShuffleRules.PIECES) {
                    throw ShuffleRules.nothingMoved(length);
                }
            } catch (Thrown thrown) {
                throw length == ShuffleRules.PIECES
                        ? thrown
                        : thrown.after(Text.of("With an array of length {0}:", "陣列長度是 {0} 的時候：", length));
            }
        }
        ShuffleRules.keepsThePieces(code, student, new int[] {40, 7, 7, -3, 1_000, 40, 12, 0}, 60);
    }

    @Check(
            id = "seeded",
            points = 10,
            needs = "permutation",
            title = "The same seed gives the same order",
            titleZhTw = "相同的種子洗出相同的順序")
    void followsTheSeed(Shuffling code, Student student) {
        ShuffleRules.followsTheSeed(code, student);
    }

    @Check(
            id = "uniform",
            points = 45,
            needs = "permutation",
            cpuSeconds = 10,
            title = "Every order is equally likely",
            titleZhTw = "每一種順序的機會都一樣")
    void isFair(Shuffling code, Referee referee) {
        referee.assertFairShuffle(code::shuffle);
    }

    @Check(
            id = "draws",
            points = 10,
            needs = "permutation",
            title = "At most one random choice for each piece",
            titleZhTw = "每顆棋子最多只用一次亂數")
    void drawsOncePerPiece(Shuffling code, Referee referee) {
        for (int length : new int[] {32, 2, 3, 5, 100}) {
            long draws = referee.draws(random -> code.shuffle(ShuffleRules.ordered(length), random));
            if (draws > length) {
                throw new Failure(
                                "For {0} pieces your code made {1} calls on random. At most {0} are needed.",
                                "洗 {0} 顆棋子時，你的程式呼叫了 random {1} 次；最多只需要 {0} 次。", length, draws)
                        .hint(
                                "Drawing from a bag takes one choice for each piece, and none is ever thrown away. How can every choice be one that you can use?",
                                "從袋子裡抽棋子，每顆只需要抽一次，而且不會白抽。怎樣才能讓每一次抽到的都能用？");
            }
        }
    }

    @Check(
            id = "one-loop",
            points = 10,
            title = "shuffle is one loop that calls swap",
            titleZhTw = "shuffle 只用一個迴圈，並呼叫 swap")
    void shufflesInOneLoop(Shuffling code, Student student, Structure structure) {
        OneLoop.require(code, student, structure);
    }
}
