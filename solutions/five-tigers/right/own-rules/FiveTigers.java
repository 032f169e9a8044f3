import java.util.List;
import java.util.Scanner;
import java.util.TreeSet;

/** Uses nothing of LegalKit: it steps the soldiers itself, on one board, and puts them back. */
public class FiveTigers {
    public static List<String> turns(String fen) {
        char[][] b = XiangqiKit.board(fen);
        boolean red = XiangqiKit.redToMove(fen);
        TreeSet<String> found = new TreeSet<>();
        for (String m : XiangqiKit.moves(b, red)) {
            char[][] next = XiangqiKit.board(fen);
            next[m.charAt(3) - '0'][m.charAt(2) - 'a'] = b[m.charAt(1) - '0'][m.charAt(0) - 'a'];
            next[m.charAt(1) - '0'][m.charAt(0) - 'a'] = '.';
            if (safe(next, red ? 'K' : 'k')) found.add(m);
        }
        if (red) march(b, "", found);
        return List.copyOf(found);
    }

    static void march(char[][] b, String soFar, TreeSet<String> found) {
        for (int r = 0; r < 10; r++) {
            for (int f = 0; f < 9; f++) {
                if (b[r][f] != 'P') continue;
                for (int side = -1; side <= 1; side++) {
                    int r2 = side == 0 ? r + 1 : r;
                    int f2 = f + side;
                    if (r2 > 9 || f2 < 0 || f2 > 8 || (side != 0 && r < 5) || Character.isUpperCase(b[r2][f2])) continue;
                    char taken = b[r2][f2];
                    b[r2][f2] = 'P';
                    b[r][f] = '.';
                    if (safe(b, 'K')) {
                        String turn = soFar + (char) ('a' + f) + r + (char) ('a' + f2) + r2;
                        found.add(turn);
                        if (soFar.isEmpty() && safe(b, 'k')) march(b, turn + "+", found);
                    }
                    b[r][f] = 'P';
                    b[r2][f2] = taken;
                }
            }
        }
    }

    static boolean safe(char[][] b, char general) {
        int at = 0;
        while (b[at / 9][at % 9] != general) at++;
        String file = "";
        for (char[] rank : b) file += rank[at % 9];
        boolean safe = !file.replace(".", "").contains("Kk");
        for (int p = 0; p < 90; p++) safe &= !XiangqiKit.canMove(b, p / 9, p % 9, at / 9, at % 9);
        return safe;
    }

    public static String whoseTurn(String played, boolean redStarts) {
        String[] seats = redStarts
                ? new String[] {"Red 1", "Black 1", "Red 2", "Black 2"}
                : new String[] {"Black 1", "Red 1", "Black 2", "Red 2"};
        return seats[(int) (new Scanner(played).tokens().count() % 4)];
    }
}
