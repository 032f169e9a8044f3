import java.util.Arrays;

// Lets any red piece beat any black one.
public class TrickGame {
    static final String SET = "帥仕仕相相硨硨傌傌炮炮兵兵兵兵兵將士士象象車車馬馬包包卒卒卒卒卒";
    static final String ORDER = "帥將仕士相象硨車傌馬炮包兵卒";
    static final String[] RUNS = {"帥仕相", "將士象", "硨傌炮", "車馬包"};

    public static String piecesFor(int players) {
        return players == 3 ? SET.replaceFirst("兵", "").replaceFirst("卒", "") : SET;
    }

    public static String[] deal(String row, int players) {
        String[] hands = new String[players];
        Arrays.fill(hands, "");
        for (int i = 0; i < row.length(); i++) {
            int stack = i / 2;
            hands[stack % players] += row.charAt(i);
        }
        return hands;
    }

    public static int firstLeader(String[] hands) {
        int seat = 0;
        while (!hands[seat].contains("帥")) {
            seat++;
        }
        return seat;
    }

    public static boolean isCombination(String play) {
        String pieces = sorted(play);
        return pieces.charAt(0) == pieces.charAt(pieces.length() - 1)
                || Arrays.asList(RUNS).contains(pieces);
    }

    public static int trickWinner(String[] plays) {
        int best = 0;
        for (int i = 1; i < plays.length; i++) {
            if (isCombination(plays[i]) && place(plays[i]) < place(plays[best])) {
                best = i;
            }
        }
        return best;
    }

    private static int place(String combination) {
        return SET.indexOf(sorted(combination).charAt(0));
    }

    private static String sorted(String play) {
        String pieces = "";
        for (char kind : ORDER.toCharArray()) {
            for (char piece : play.toCharArray()) {
                if (piece == kind) {
                    pieces += piece;
                }
            }
        }
        return pieces;
    }

    public static int mostPieces(String[] piles) {
        int most = piles[0].length();
        int winner = 0;
        for (int seat = 1; seat < piles.length; seat++) {
            if (piles[seat].length() > most) {
                most = piles[seat].length();
                winner = seat;
            } else if (piles[seat].length() == most) {
                winner = -1;
            }
        }
        return winner;
    }

    public static String collect(String pile, String[] plays) {
        return pile + String.join("", plays);
    }

    public static String[] nextHands(String[] piles) {
        int size = Integer.MAX_VALUE;
        for (String pile : piles) {
            if (!pile.isEmpty()) {
                size = Math.min(size, pile.length());
            }
        }
        String[] hands = new String[piles.length];
        for (int seat = 0; seat < piles.length; seat++) {
            int taken = piles[seat].isEmpty() ? 0 : size;
            hands[seat] = piles[seat].substring(0, taken);
            piles[seat] = piles[seat].substring(taken);
        }
        return hands;
    }

    public static int ownerOfAll(String[] piles) {
        return Arrays.asList(piles).indexOf(String.join("", piles));
    }
}
