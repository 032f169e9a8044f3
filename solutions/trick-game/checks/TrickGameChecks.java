import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import qilab.grader.check.Check;
import qilab.grader.check.Failure;
import qilab.grader.check.Student;
import qilab.grader.feedback.Evidence;
import qilab.grader.feedback.Text;

class TrickGameChecks {
    private static final String SAMPLE = "炮卒帥象卒兵卒兵馬傌硨包卒仕士兵相將兵傌象馬兵硨相炮車卒仕包士車";

    private record Deal(String row, int players) {}

    @Check(id = "pieces", points = 5, title = "Three players take out two soldiers", titleZhTw = "三人玩要拿掉一兵一卒")
    void choosesThePieces(TrickGame code, Student student) {
        Quiz.ask(
                student,
                List.of(2, 3, 4),
                players -> new Question<>("piecesFor", () -> code.piecesFor(players)).requiring(pieces -> {
                    if (pieces == null || !Plays.key(pieces).equals(Plays.key(Piles.inPlay(players)))) {
                        throw new Failure(
                                        "piecesFor({0}) should have the pieces {1}, but returned {2}.",
                                        "piecesFor({0}) 應該是 {1} 這些棋子，結果卻是 {2}。",
                                        players,
                                        Piles.inPlay(players),
                                        Question.literal(pieces))
                                .hint(
                                        "Only three players take anything out: one 兵 and one 卒, not all of them.",
                                        "只有三人玩才要拿掉棋子，而且是一顆兵和一顆卒，不是全部的兵卒。");
                    }
                }));
    }

    @Check(id = "deal", points = 10, title = "The players take stacks in rotation", titleZhTw = "每人輪流拿一疊")
    void dealsInStacks(TrickGame code, Student student) {
        Text hint = Text.of(
                "Seat 0 takes the first two pieces, seat 1 the next two, and so on round the table until the row is used up. Each hand starts as an empty text.",
                "0 號座位拿前兩顆，1 號座位拿接下來兩顆，這樣輪流直到整排拿完。每個人的手棋一開始是空字串。");
        Quiz.ask(
                student,
                deals(),
                deal -> new Question<>(
                                "deal(\"" + deal.row() + "\", " + deal.players() + ")",
                                () -> code.deal(deal.row(), deal.players()))
                        .expecting(Piles.dealt(deal.row(), deal.players()), hint));
    }

    @Check(id = "leader", points = 5, title = "The holder of 帥 leads first", titleZhTw = "拿到帥的人先出")
    void findsTheLeader(TrickGame code, Student student) {
        Text hint = Text.of(
                "Look for the red general 帥, not 將. It can be anywhere in a hand, also at index 0.",
                "要找的是「帥」，不是「將」。它可能在手棋的任何位置，包括索引 0。");
        Quiz.ask(
                student,
                deals(),
                deal -> asking("firstLeader", List.of(Piles.dealt(deal.row(), deal.players())), code::firstLeader)
                        .expecting(deal.row().indexOf('帥') / 2 % deal.players(), hint));
    }

    @Check(id = "pairs", points = 10, title = "Singles and pairs are combinations", titleZhTw = "單顆和對子是組合")
    void knowsPairs(TrickGame code, Student student) {
        requireCombinations(
                code,
                student,
                Stream.concat(Plays.all(1).stream(), Plays.all(2).stream()),
                play -> Text.of(
                        "Any one piece may be led. A pair is the same character twice, so the same kind and the same colour.",
                        "任何一顆棋子都可以單獨出。對子是同一個字出現兩次，也就是兵種和顏色都相同。"));
    }

    @Check(id = "runs", points = 10, title = "There are four runs, in any order", titleZhTw = "順有四種，不論順序")
    void knowsRuns(TrickGame code, Student student) {
        requireCombinations(
                code,
                student,
                Plays.all(3).stream().filter(play -> !play.matches("[兵卒]+")),
                play -> Plays.isCombination(play)
                        ? Text.of(
                                "These are the pieces of a run, and their order in the play does not matter.",
                                "這三顆是一個順；它們在字串裡的順序沒有關係。")
                        : Text.of(
                                "A run needs each of its own three pieces, all of one colour, and there are only four runs.",
                                "順的三顆棋子缺一不可，顏色也要相同，而且順只有四種。"));
    }

    @Check(id = "soldiers", points = 5, title = "Three to five soldiers are a combination", titleZhTw = "三到五顆兵或卒是組合")
    void knowsSoldiers(TrickGame code, Student student) {
        Stream<String> threes = Stream.of("兵兵兵 卒卒卒 兵兵卒 兵卒兵 卒兵兵 卒卒兵 卒兵卒 兵卒卒".split(" "));
        requireCombinations(
                code,
                student,
                Stream.concat(threes, Plays.large().stream()),
                play -> Text.of(
                        "Every piece must be the same soldier, all 兵 or all 卒. A run with more pieces added is no combination.",
                        "每一顆都必須相同：全部是兵，或全部是卒。順再多加棋子就不是組合了。"));
    }

    @Check(
            id = "strength",
            points = 10,
            title = "The strongest single or pair takes the trick",
            titleZhTw = "最大的單顆或對子贏得這一墩")
    void ranksSinglesAndPairs(TrickGame code, Student student) {
        requireWinners(
                code,
                student,
                Plays.tricks(1, 2),
                trick -> !Plays.hasFiller(trick) && !Plays.hasTie(trick),
                Text.of(
                        "The earlier a piece stands in ORDER, the stronger it is, with no exception. Is each play compared with the best so far?",
                        "棋子在 ORDER 裡越前面就越大，沒有例外。每一手都有和目前最大的比嗎？"));
    }

    @Check(id = "big-plays", points = 10, title = "Runs and soldiers rank as in the table", titleZhTw = "順和多顆兵卒的大小正確")
    void ranksLargePlays(TrickGame code, Student student) {
        requireWinners(
                code,
                student,
                Plays.tricks(3, 4, 5),
                trick -> !Plays.hasFiller(trick) && !Plays.hasTie(trick),
                Text.of(
                        "Any run beats three soldiers, and Red beats Black. A run's strongest piece need not come first in the play.",
                        "任何一種順都比三顆兵卒大，同一種組合則是紅大於黑。順裡最大的棋子不一定排在字串的最前面。"));
    }

    @Check(id = "fillers", points = 5, needs = "strength", title = "A filler never wins", titleZhTw = "墊子永遠不會贏")
    void ignoresFillers(TrickGame code, Student student) {
        requireWinners(
                code,
                student,
                Plays.tricks(2, 3, 4, 5),
                trick -> Plays.hasFiller(trick) && !Plays.hasTie(trick),
                Text.of(
                        "Pass over each play that is no combination, however strong its pieces, and compare the rest. If an earlier check fails, start there.",
                        "不成組合的那幾手，棋子再大都要跳過，只比較剩下的。如果前面有檢查沒通過，請先修正它。"));
    }

    @Check(
            id = "ties",
            points = 5,
            needs = "strength",
            title = "The earlier of equal plays wins",
            titleZhTw = "一樣大時先出的贏")
    void favoursTheEarlierPlay(TrickGame code, Student student) {
        List<List<String>> equalRuns = List.of(List.of("硨傌炮", "硨傌炮"), List.of("包車馬", "包車馬"));
        requireWinners(
                code,
                student,
                Stream.concat(Plays.tricks(1, 2).stream(), equalRuns.stream()).toList(),
                trick -> !Plays.hasFiller(trick) && Plays.hasTie(trick),
                Text.of(
                        "A later play must be stronger to take over. Being as strong is not enough.",
                        "後出的必須更大才能取代，一樣大是不夠的。"));
    }

    @Check(id = "most", points = 5, title = "The largest pile wins the short game", titleZhTw = "一局定勝負：棋堆最多的贏")
    void countsThePiles(TrickGame code, Student student) {
        Quiz.ask(student, Piles.all(), piles -> {
            List<Integer> sizes = Piles.sizes(piles);
            int most = Collections.max(sizes);
            return asking("mostPieces", piles, code::mostPieces)
                    .expecting(
                            Collections.frequency(sizes, most) == 1 ? sizes.indexOf(most) : -1,
                            Text.of(
                                    "Compare the lengths of the piles. Only a tie for the largest is a draw.",
                                    "比較各個棋堆的長度。只有最多的不只一人時，才是和局。"));
        });
    }

    @Check(id = "collect", points = 5, title = "A trick joins the back of the pile", titleZhTw = "整墩棋子接在棋堆後面")
    void collectsTheTrick(TrickGame code, Student student) {
        Text hint = Text.of(
                "The old pile stays in front. Then comes every play, the winner's too, just as it was made.",
                "原來的棋堆留在前面，後面依序接上每一手，贏家的也要，而且不要重新排列。");
        List<String> games = List.of("帥將 馬馬 傌傌", " 卒 士 相", "兵卒炮 包車馬 相帥仕 卒士象", "象仕兵車 炮 將 硨 卒");
        Quiz.ask(student, games, game -> {
            String[] parts = game.split(" ");
            String[] plays = Arrays.copyOfRange(parts, 1, parts.length);
            return new Question<>(
                            "collect(\"" + parts[0] + "\", " + Question.literal(plays) + ")",
                            () -> code.collect(parts[0], plays))
                    .expecting(game.replace(" ", ""), hint)
                    .keeping(plays);
        });
    }

    @Check(
            id = "next-hands",
            points = 10,
            title = "The next hands come off the front of the piles",
            titleZhTw = "從棋堆前面拿下一局的手棋")
    void takesTheNextHands(TrickGame code, Student student) {
        List<List<String>> games = Piles.all().stream()
                .filter(piles -> Piles.seatsStillIn(piles).size() > 1)
                .toList();
        Quiz.ask(student, games, before -> {
            int size = Piles.sizes(before).stream()
                    .filter(length -> length > 0)
                    .min(Integer::compare)
                    .orElseThrow();
            String[] hands = before.stream()
                    .map(pile -> pile.isEmpty() ? "" : pile.substring(0, size))
                    .toArray(String[]::new);
            String[] after = before.stream()
                    .map(pile -> pile.isEmpty() ? "" : pile.substring(size))
                    .toArray(String[]::new);
            String[] piles = before.toArray(String[]::new);
            String call = "nextHands(" + Question.literal(piles) + ")";
            return new Question<>(call, () -> code.nextHands(piles))
                    .expecting(
                            hands,
                            Text.of(
                                    "Find the smallest pile that is not empty, and take that many from the front of each. A player who is out gets an empty text.",
                                    "先找出不是空的棋堆裡最少的有幾顆，再從每個棋堆的前面拿這麼多顆。出局的人得到空字串。"))
                    .requiring(result -> {
                        if (!Arrays.equals(after, piles)) {
                            throw new Failure(
                                            "After {0} the piles should be {1}, but are {2}.",
                                            "呼叫 {0} 之後，piles 應該是 {1}，實際上是 {2}。",
                                            call,
                                            Question.literal(after),
                                            Question.literal(piles))
                                    .hint(
                                            "The hands are right. substring makes a new text: is the rest of each pile stored back in the array?",
                                            "手棋拿對了。substring 會產生新的字串：剩下的部分有存回陣列嗎？");
                        }
                    });
        });
    }

    @Check(
            id = "owner",
            points = 5,
            title = "The long game ends when one pile has everything",
            titleZhTw = "有人拿到全部的棋子就結束")
    void findsTheOwner(TrickGame code, Student student) {
        Text hint = Text.of(
                "One pile has everything just when all the others are empty. With three players that is 30 pieces.",
                "其他棋堆全都是空的，才表示有人拿到全部。三人玩的時候是 30 顆。");
        Quiz.ask(student, Piles.all(), piles -> {
            List<Integer> seats = Piles.seatsStillIn(piles);
            return asking("ownerOfAll", piles, code::ownerOfAll).expecting(seats.size() == 1 ? seats.get(0) : -1, hint);
        });
    }

    /** The statement's row, then for each number of players rows that have 帥 in each place of the first stacks, and last. */
    private static List<Deal> deals() {
        Random random = new Random(1);
        List<Deal> deals = new ArrayList<>(List.of(new Deal(SAMPLE, 4)));
        for (int players = 2; players <= 4; players++) {
            String others = Piles.inPlay(players).replace("帥", "");
            for (int place : new int[] {0, 1, 2, 3, 4, 5, 6, 7, 17, others.length()}) {
                deals.add(new Deal(
                        new StringBuilder(Plays.shuffled(others, random))
                                .insert(place, '帥')
                                .toString(),
                        players));
            }
        }
        return deals;
    }

    private static void requireCombinations(
            TrickGame code, Student student, Stream<String> plays, Function<String, Text> hint) {
        Quiz.ask(
                student,
                plays.toList(),
                play -> new Question<>("isCombination(\"" + play + "\")", () -> code.isCombination(play))
                        .expecting(Plays.isCombination(play), hint.apply(play)));
    }

    private static void requireWinners(
            TrickGame code, Student student, List<List<String>> tricks, Predicate<List<String>> wanted, Text hint) {
        Quiz.ask(
                student,
                tricks.stream().filter(wanted).toList(),
                trick -> asking("trickWinner", trick, code::trickWinner)
                        .expecting(Plays.winner(trick), hint)
                        .showing(() -> List.of(draw(trick))));
    }

    private static Question<Integer> asking(String method, List<String> texts, Function<String[], Integer> call) {
        String[] array = texts.toArray(String[]::new);
        return new Question<>(method + "(" + Question.literal(array) + ")", () -> call.apply(array)).keeping(array);
    }

    private static Evidence draw(List<String> trick) {
        int winner = Plays.winner(trick);
        List<List<Evidence.Cell>> rows = IntStream.range(0, trick.size())
                .mapToObj(index -> Stream.of(trick.get(index).split(""))
                        .map(piece -> new Evidence.Cell(
                                piece,
                                Plays.ORDER.indexOf(piece) % 2 == 0 ? Evidence.Ink.RED : Evidence.Ink.BLACK,
                                index == winner))
                        .toList())
                .toList();
        return new Evidence.Board(
                Text.of("One play in each row. The marked one takes the trick.", "每一列是一手，標出來的那一手贏得這一墩。"),
                rows,
                false,
                numbers(trick.size()),
                numbers(trick.get(0).length()));
    }

    private static List<String> numbers(int count) {
        return IntStream.range(0, count).mapToObj(String::valueOf).toList();
    }
}
