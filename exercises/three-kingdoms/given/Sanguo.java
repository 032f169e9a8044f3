import java.util.Map;
import java.util.TreeMap;

/** Points, pieces and boards. Do not change this file. 位置、棋子和棋盤。請不要修改這個檔案。 */
public final class Sanguo {
    private Sanguo() {}

    /** point(0, 5, 2) is "052". It does not ask whether the point exists. 不會檢查這個位置是否存在。 */
    public static String point(int kingdom, int file, int rank) {
        return "" + kingdom + file + rank;
    }

    public static int kingdom(String point) {
        return point.charAt(0) - '0';
    }

    public static int file(String point) {
        return point.charAt(1) - '0';
    }

    public static int rank(String point) {
        return point.charAt(2) - '0';
    }

    /** piece('R', 1, 0) is "R10": a chariot of kingdom 1 under player 0. 第 1 國的車，由 0 號玩家指揮。 */
    public static String piece(char kind, int home, int commander) {
        return "" + kind + home + commander;
    }

    public static char kind(String piece) {
        return piece.charAt(0);
    }

    public static int home(String piece) {
        return piece.charAt(1) - '0';
    }

    public static int commander(String piece) {
        return piece.charAt(2) - '0';
    }

    /** A board from a text such as "052=C00 053=P00". 由這樣的字串建立棋盤。 */
    public static Map<String, String> board(String pieces) {
        Map<String, String> board = new TreeMap<>();
        for (String entry : pieces.trim().split(" +")) {
            board.put(entry.substring(0, 3), entry.substring(4));
        }
        return board;
    }

    /** The 48 pieces at the start of a game. 開局時的 48 顆棋子。 */
    public static Map<String, String> start() {
        String[] ranks = {"RNBAKABNR", ".........", ".C.....C.", "P.P.P.P.P"};
        Map<String, String> board = new TreeMap<>();
        for (int kingdom = 0; kingdom < 3; kingdom++) {
            for (int rank = 0; rank < ranks.length; rank++) {
                for (int file = 1; file <= 9; file++) {
                    char kind = ranks[rank].charAt(file - 1);
                    if (kind != '.') {
                        board.put(point(kingdom, file, rank), piece(kind, kingdom, kingdom));
                    }
                }
            }
        }
        return board;
    }

    /** Prints each half as its own player sees it. 以各國自己的方向印出三個半邊。 */
    public static void print(Map<String, String> board) {
        for (int kingdom = 0; kingdom < 3; kingdom++) {
            System.out.println("    9   8   7   6   5   4   3   2   1    kingdom " + kingdom);
            for (int rank = 4; rank >= 0; rank--) {
                StringBuilder line = new StringBuilder(rank + " ");
                for (int file = 9; file >= 1; file--) {
                    line.append(' ').append(board.getOrDefault(point(kingdom, file, rank), " . "));
                }
                System.out.println(line);
            }
        }
    }
}
