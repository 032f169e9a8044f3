import java.util.Arrays;

public class TrickGame {
    static final String SET = "帥仕仕相相硨硨傌傌炮炮兵兵兵兵兵將士士象象車車馬馬包包卒卒卒卒卒";
    static final String ORDER = "帥將仕士相象硨車傌馬炮包兵卒";
    static final String[] RUNS = {"帥仕相", "將士象", "硨傌炮", "車馬包"};

    public static String piecesFor(int players) {
        return players == 3 ? SET.replaceFirst("兵", "").replaceFirst("卒", "") : SET;
    }

    /** Each seat's hand, after the stacks of two have gone round. */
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

    /** Only soldiers come more than twice in a set, so any group of identical pieces is a combination. */
    public static boolean isCombination(String play) {
        String pieces = sorted(play);
        return pieces.charAt(0) == pieces.charAt(pieces.length() - 1)
                || Arrays.asList(RUNS).contains(pieces);
    }

    /** The index of the strongest combination, and of the earliest among equals. */
    public static int trickWinner(String[] plays) {
        int best = 0;
        for (int i = 1; i < plays.length; i++) {
            if (isCombination(plays[i]) && place(plays[i]) < place(plays[best])) {
                best = i;
            }
        }
        return best;
    }

    /** Combinations of one size rank as their strongest pieces do; 0 is the highest. */
    private static int place(String combination) {
        return ORDER.indexOf(sorted(combination).charAt(0));
    }

    /** The same pieces, the strongest first. */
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

    /** The seat with the largest pile, or -1 if several share it. */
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

    /** Takes the next hands off the front of the piles. */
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

    /** The seat whose pile has every piece, or -1. */
    public static int ownerOfAll(String[] piles) {
        return Arrays.asList(piles).indexOf(String.join("", piles));
    }

    public static void main(String[] args) {
        String[] hands = deal("炮卒帥象卒兵卒兵馬傌硨包卒仕士兵相將兵傌象馬兵硨相炮車卒仕包士車", 4);
        System.out.println(Arrays.toString(hands) + ": seat " + firstLeader(hands) + " leads");
    }
}
