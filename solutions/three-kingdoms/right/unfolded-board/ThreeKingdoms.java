import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

// Tries all 135 targets. For each it lays the two halves side by side as one ordinary board, with x the mover's
// file and y from 0 to 9, and asks whether the file on which the move crosses leads to that kingdom.
public class ThreeKingdoms {
    private static final List<String> POINTS = new ArrayList<>();

    static {
        for (int n = 0; n < 135; n++) {
            POINTS.add(Sanguo.point(n / 45, n / 5 % 9 + 1, n % 5));
        }
    }

    private static boolean joins(int near, int x, int far) {
        return near == far || x == 5 || (x < 5) == (far == (near + 1) % 3);
    }

    private static String at(int near, int far, int x, int y) {
        return y < 5 ? Sanguo.point(near, x, y) : Sanguo.point(far, 10 - x, 9 - y);
    }

    public static List<String> links(String point) {
        int near = Sanguo.kingdom(point);
        List<String> found = new ArrayList<>();
        for (int far = 0; far < 3; far++) {
            if (point.endsWith("4") && far != near && joins(near, Sanguo.file(point), far)) {
                found.add(at(near, far, Sanguo.file(point), 5));
            }
        }
        return found;
    }

    private static boolean goes(Map<String, String> board, char kind, String from, String to) {
        int near = Sanguo.kingdom(from), far = Sanguo.kingdom(to);
        int x = Sanguo.file(from), y = Sanguo.rank(from);
        int toX = near == far ? Sanguo.file(to) : 10 - Sanguo.file(to);
        int toY = near == far ? Sanguo.rank(to) : 9 - Sanguo.rank(to);
        int dx = toX - x, dy = toY - y;
        boolean palace = toY <= 2 && Math.abs(toX - 5) <= 1;
        int squared = dx * dx + dy * dy;
        if (squared == 0 || !joins(near, Math.abs(dy) == 1 ? toX : x, far)) {
            return false;
        }
        switch (kind) {
            case 'K':
                return palace && squared == 1;
            case 'A':
                return palace && squared == 2;
            case 'B':
                return near == far && squared == 8 && board.get(at(near, far, x + dx / 2, y + dy / 2)) == null;
            case 'N':
                return squared == 5 && board.get(at(near, far, x + dx / 2, y + dy / 2)) == null;
            case 'P':
                return squared == 1 && (dy == 1) == (Sanguo.home(board.get(from)) == near);
            default:
                if (dx != 0 && dy != 0) {
                    return false;
                }
                int between = 0;
                for (int i = 1; i < Math.abs(dx + dy); i++) {
                    if (board.get(at(near, far, x + i * Integer.signum(dx), y + i * Integer.signum(dy))) != null) {
                        between++;
                    }
                }
                return between == (kind == 'C' && board.get(to) != null ? 1 : 0);
        }
    }

    public static List<String> reach(Map<String, String> board, String from) {
        String piece = board.get(from);
        List<String> found = new ArrayList<>();
        for (String to : POINTS) {
            if (goes(board, piece.charAt(0), from, to) && !board.getOrDefault(to, "").endsWith(piece.substring(2))) {
                found.add(to);
            }
        }
        return found;
    }

    private static String general(Map<String, String> board, int player) {
        String wanted = Sanguo.piece('K', player, player);
        for (Map.Entry<String, String> entry : board.entrySet()) {
            if (entry.getValue().equals(wanted)) {
                return entry.getKey();
            }
        }
        return null;
    }

    public static boolean generalsFace(Map<String, String> board) {
        for (int player = 0; player < 3; player++) {
            String one = general(board, player), other = general(board, (player + 1) % 3);
            if (one != null && other != null && goes(board, 'R', one, other)) {
                return true;
            }
        }
        return false;
    }

    public static List<String> legalMoves(Map<String, String> board, int player) {
        List<String> moves = new ArrayList<>();
        for (String from : POINTS) {
            String piece = board.get(from);
            if (piece != null && piece.endsWith("" + player)) {
                for (String to : reach(board, from)) {
                    String taken = board.put(to, board.remove(from));
                    if (!generalsFace(board)) {
                        moves.add(from + "-" + to);
                    }
                    board.put(from, board.remove(to));
                    if (taken != null) {
                        board.put(to, taken);
                    }
                }
            }
        }
        return moves;
    }

    private static void fall(Map<String, String> board, int player, String heir) {
        for (Map.Entry<String, String> entry : new TreeMap<>(board).entrySet()) {
            if (entry.getValue().endsWith("" + player)) {
                board.remove(entry.getKey());
                if (heir != null) {
                    board.put(entry.getKey(), entry.getValue().substring(0, 2) + heir);
                }
            }
        }
    }

    public static void play(Map<String, String> board, String from, String to, boolean inherit) {
        board.put(to, board.remove(from));
        for (int player = 0; player < 3; player++) {
            if (general(board, player) == null) {
                fall(board, player, inherit ? board.get(to).substring(2) : null);
            }
        }
    }

    public static int nextPlayer(Map<String, String> board, int mover) {
        int next = (mover + 1) % 3;
        if (general(board, next) != null) {
            if (winner(board) == next || legalMoves(board, next).size() > 0) {
                return next;
            }
            fall(board, next, null);
        }
        return nextPlayer(board, next);
    }

    public static int winner(Map<String, String> board) {
        String alive = "";
        for (int player = 0; player < 3; player++) {
            alive += general(board, player) == null ? "" : player;
        }
        return alive.length() == 1 ? Integer.parseInt(alive) : -1;
    }
}
