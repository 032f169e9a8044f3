import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import qilab.grader.check.Failure;
import qilab.grader.check.Student;
import qilab.grader.feedback.Text;

/** What both shuffle exercises ask of the results of {@code swap} and {@code shuffle}. */
final class ShuffleRules {
    static final int PIECES = 32;

    private static final int SEEDS = 12;

    private ShuffleRules() {}

    static int[] ordered(int length) {
        return IntStream.range(0, length).toArray();
    }

    /** Tries every pair of cells in each array. The pairs of different cells come first: they show most mistakes. */
    static void exchangesTwoCells(Shuffling code, Student student, int[]... arrays) {
        record Case(int[] before, int[] after, int i, int j) {}
        List<Case> cases = new ArrayList<>();
        for (int[] array : arrays) {
            int[] cells = IntStream.of(0, 2, 1, 3, 7, 8, 16, array.length / 2, array.length - 1)
                    .filter(cell -> cell < array.length)
                    .distinct()
                    .toArray();
            for (int i : cells) {
                IntStream.of(cells).forEach(j -> cases.add(new Case(array, array.clone(), i, j)));
            }
        }
        cases.sort(Comparator.comparing(tried -> tried.i() == tried.j()));
        student.each(cases, tried -> code.swap(tried.after(), tried.i(), tried.j()));
        boolean worked = false;
        for (Case tried : cases) {
            int[] expected = tried.before().clone();
            expected[tried.i()] = tried.before()[tried.j()];
            expected[tried.j()] = tried.before()[tried.i()];
            if (!Arrays.equals(expected, tried.after())) {
                throw wrongSwap(tried.before(), tried.i(), tried.j(), expected, tried.after(), worked);
            }
            worked = true;
        }
    }

    /** Shuffles an array many times. Whether any of the shuffles moved a piece. */
    static boolean keepsThePieces(Shuffling code, Student student, int[] start, int times) {
        Random random = student.random(start.length);
        int[] sorted = IntStream.of(start).sorted().toArray();
        boolean moved = false;
        for (int[] result : student.repeat(times, start, () -> code.shuffle(start, random))) {
            moved |= !Arrays.equals(start, result);
            Arrays.sort(result);
            int at = Arrays.mismatch(sorted, result);
            if (at >= 0) {
                int value = Math.min(sorted[at], result[at]);
                throw new Failure(
                                "The count of piece {1} in an array of {0} was {2} before a shuffle, and {3} after it.",
                                "長度 {0} 的陣列裡，{1} 號棋子原本有 {2} 顆，洗完之後變成 {3} 顆。",
                                start.length,
                                value,
                                count(start, value),
                                count(result, value))
                        .hint(
                                "A shuffle only moves pieces. Is a cell overwritten while its piece is kept nowhere, perhaps when both cells are the same?",
                                "洗牌只會移動棋子。有沒有哪一格被蓋掉，原本的棋子卻沒有先留住？兩格剛好相同的時候呢？");
            }
        }
        return moved;
    }

    static Failure nothingMoved(int length) {
        return new Failure(
                        "However often shuffle was called on {0} pieces, the array stayed as it was.",
                        "不管呼叫 shuffle 幾次，這 {0} 顆棋子的陣列都沒有改變。", length)
                .hint(
                        "shuffle must change the very array that it is given. Does swap pass its check, and is it called on that array rather than on a copy?",
                        "shuffle 必須改變傳進來的那個陣列。swap 通過檢查了嗎？它拿到的是那個陣列，還是一份複本？");
    }

    static void followsTheSeed(Shuffling code, Student student) {
        record Deal(int[] board, Random random) {}
        List<Deal> deals = IntStream.range(0, 2 * SEEDS)
                .mapToObj(deal -> new Deal(ordered(PIECES), student.random(deal / 2)))
                .toList();
        student.each(deals, deal -> code.shuffle(deal.board(), deal.random()));
        boolean repeatable = IntStream.range(0, SEEDS)
                .allMatch(seed -> Arrays.equals(
                        deals.get(2 * seed).board(), deals.get(2 * seed + 1).board()));
        long boards = deals.stream()
                .map(deal -> Arrays.toString(deal.board()))
                .distinct()
                .count();
        if (repeatable && boards > SEEDS / 2) {
            return;
        }
        Failure failure = repeatable
                ? new Failure(
                        "With {0} different seeds, the number of different boards was only {1}.",
                        "用了 {0} 個不同的種子，卻只洗出 {1} 種盤面。", SEEDS, boards)
                : new Failure(
                        "Two generators with the same seed gave two different boards.", "兩個種子相同的亂數產生器，洗出了不一樣的盤面。");
        boolean untouched = IntStream.range(0, deals.size())
                .allMatch(deal -> deals.get(deal).random().nextLong()
                        == student.random(deal / 2).nextLong());
        if (untouched) {
            throw failure.after(Text.of("shuffle never uses its parameter random.", "shuffle 完全沒有用到參數 random。"))
                    .hint(
                            "The caller chooses the seed, so that a game can be dealt again. Where do your random numbers come from instead?",
                            "種子由呼叫的人決定，這樣才能重現同一盤棋。你的亂數是從哪裡來的？");
        }
        throw failure.hint(
                "Only the parameter random should decide the board. Is there a second source, a new seed, or a field that remembers the last call?",
                "盤面應該完全由參數 random 決定。程式裡有沒有別的亂數來源、重新設定種子，或是記住上一次呼叫的欄位？");
    }

    /** @param worked whether an earlier call was right */
    private static Failure wrongSwap(int[] before, int i, int j, int[] expected, int[] after, boolean worked) {
        int cell = Arrays.mismatch(expected, after);
        Failure failure = before.length > 8
                ? new Failure(
                        "After swap(pieces, {0}, {1}) on {2} pieces, cell {3} holds {4}, but should hold {5}.",
                        "對 {2} 顆棋子呼叫 swap(pieces, {0}, {1}) 之後，第 {3} 格是 {4}，但應該是 {5}。",
                        i,
                        j,
                        before.length,
                        cell,
                        after[cell],
                        expected[cell])
                : new Failure(
                        "swap(pieces, {0}, {1}) on {2} should give {3}, but gave {4}.",
                        "對 {2} 呼叫 swap(pieces, {0}, {1})，應該得到 {3}，結果卻是 {4}。",
                        i,
                        j,
                        Arrays.toString(before),
                        Arrays.toString(expected),
                        Arrays.toString(after));
        if (i == j) {
            return failure.hint(
                    "Follow your code when i and j are the same cell. Does a later line still need the value that an earlier one changed?",
                    "當 i 和 j 是同一格時，跟著程式走一遍。後面那一行需要的值，是不是已經被前面改掉了？");
        } else if (worked) {
            return failure.hint(
                    "Other calls were right. What does your code assume about i, j or the pieces that is not true here?",
                    "其他的呼叫是對的。你的程式對 i、j 或棋子做了什麼假設，在這個例子裡卻不成立？");
        } else if (Arrays.equals(before, after)) {
            return failure.hint(
                    "The array did not change. Changing an int variable changes only that copy: which lines write into the array?",
                    "陣列沒有改變。改變 int 變數只會改到那份複本：哪幾行真的寫進了陣列？");
        } else if (after[i] == after[j]) {
            return failure.hint(
                    "Both cells ended with the same piece. Where is the first piece kept while its cell is overwritten?",
                    "兩格變成同一顆棋子了。第一格被蓋掉的時候，原本的棋子放在哪裡？");
        }
        return failure.hint(
                "i and j say where to look, and pieces[i] is what lies there. Follow your code on paper with this example.",
                "i 和 j 是位置，pieces[i] 才是那裡的棋子。用這個例子在紙上跟著程式走一遍。");
    }

    private static long count(int[] array, int value) {
        return IntStream.of(array).filter(element -> element == value).count();
    }
}
