import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

// Lists every combination as the rules do, and looks plays up in that list.
public class TrickGame {
    private static final List<String> TABLE = Stream.of(("帥 將 仕 士 相 象 硨 車 傌 馬 炮 包 兵 卒 "
                            + "仕仕 士士 相相 象象 硨硨 車車 傌傌 馬馬 炮炮 包包 兵兵 卒卒 "
                            + "帥仕相 將士象 硨傌炮 車馬包 兵兵兵 卒卒卒 兵兵兵兵 卒卒卒卒 兵兵兵兵兵 卒卒卒卒卒")
                    .split(" "))
            .map(TrickGame::key)
            .toList();

    private static String key(String play) {
        char[] pieces = play.toCharArray();
        Arrays.sort(pieces);
        return new String(pieces);
    }

    public static String piecesFor(int players) {
        return "兵卒".repeat(players == 3 ? 4 : 5) + "仕士相象硨車傌馬炮包".repeat(2) + "將帥";
    }

    public static String[] deal(String row, int players) {
        Deque<String> seats = new ArrayDeque<>(java.util.Collections.nCopies(players, ""));
        for (String left = row; !left.isEmpty(); left = left.substring(2)) {
            seats.addLast(seats.removeFirst() + left.substring(0, 2));
        }
        return seats.toArray(new String[0]);
    }

    public static int firstLeader(String[] hands) {
        return String.join("", hands).indexOf('帥') / hands[0].length();
    }

    public static boolean isCombination(String play) {
        return TABLE.contains(key(play));
    }

    public static int trickWinner(String[] plays) {
        List<String> keys = Stream.of(plays).map(TrickGame::key).toList();
        return keys.indexOf(TABLE.stream().filter(keys::contains).findFirst().get());
    }

    public static int mostPieces(String[] piles) {
        List<Integer> sizes = Stream.of(piles).map(String::length).toList();
        Integer most = java.util.Collections.max(sizes);
        return sizes.indexOf(most) == sizes.lastIndexOf(most) ? sizes.indexOf(most) : -1;
    }

    public static String collect(String pile, String[] plays) {
        return Stream.of(plays).reduce(pile, String::concat);
    }

    public static String[] nextHands(String[] piles) {
        int[] in = stillIn(piles);
        String[] hands = new String[piles.length];
        Arrays.fill(hands, "");
        while (stillIn(piles).length == in.length) {
            for (int seat : in) {
                hands[seat] += piles[seat].charAt(0);
                piles[seat] = piles[seat].substring(1);
            }
        }
        return hands;
    }

    public static int ownerOfAll(String[] piles) {
        int[] in = stillIn(piles);
        return in.length == 1 ? in[0] : -1;
    }

    private static int[] stillIn(String[] piles) {
        return IntStream.range(0, piles.length).filter(seat -> piles[seat].length() > 0).toArray();
    }
}
